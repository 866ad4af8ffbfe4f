from setuptools import find_packages, setup

# The two data folders live at the top of the repository and inside the package in the wheel.
DATA_PACKAGES = {"tf_yolo_reid.configs": "configs", "tf_yolo_reid.saved_models": "saved_models"}

setup(packages=[*find_packages(include=["tf_yolo_reid*"]), *DATA_PACKAGES], package_dir=DATA_PACKAGES)
