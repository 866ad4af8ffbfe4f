"""Images, the one record type, and data set layouts."""
