# TF Serving and PostgreSQL for one machine. Serving's REST port has no authentication, so both stay on loopback.
#   POSTGRES_PASSWORD=... docker compose -f deploy/compose.yaml up
services:
  model:
    # A SavedModel need not load in a TensorFlow older than the one that exported it.
    image: tensorflow/serving:2.22.0
    command: [--enable_batching=true]
    environment:
      MODEL_NAME: person
    volumes:
      - ../saved_models/person:/models/person:ro
    ports:
      - 127.0.0.1:8501:8501
    restart: unless-stopped

  gallery:
    image: pgvector/pgvector:0.8.4-pg17
    # Sized for a million appearances: the index stays in memory, and is built there.
    command: [postgres, -c, shared_buffers=3GB, -c, maintenance_work_mem=2GB]
    shm_size: 3gb
    environment:
      POSTGRES_USER: reid
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password and set POSTGRES_PASSWORD}
    volumes:
      - gallery:/var/lib/postgresql/data
    ports:
      - 127.0.0.1:5432:5432
    restart: unless-stopped

volumes:
  gallery:
