"""Runs in the TensorFlow 2.15 environment: answers the questions in one .npz file with another."""

import sys

import keras_cv
import numpy as np
import tensorflow as tf
import tensorflow_addons as tfa
from tensorflow_serving.apis.prediction_log_pb2 import PredictionLog

asked = np.load(sys.argv[1])
answers = {}
for mining, loss in [("batch-hard", tfa.losses.TripletHardLoss), ("nearest-semi-hard", tfa.losses.TripletSemiHardLoss)]:
    for distance, name in [("euclidean", "L2"), ("squared-euclidean", "squared-L2"), ("cosine", "angular")]:
        compute = loss(margin=0.3, distance_metric=name)
        answers[f"{mining} {distance}"] = [compute(asked["labels"], batch) for batch in asked["batches"]]

boxes, scores = asked["boxes"], asked["scores"]
answers["overlap"] = keras_cv.bounding_box.compute_iou(boxes, boxes, "center_xywh")
suppress = keras_cv.layers.MultiClassNonMaxSuppression(
    "center_xywh",
    from_logits=False,
    iou_threshold=0.45,
    confidence_threshold=0.25,
    max_detections=scores.size,
    max_detections_per_class=len(boxes),
)
kept = suppress(tf.constant(boxes[None]), tf.constant(scores[None]))
for name in ("boxes", "classes", "confidence"):
    answers[f"kept {name}"] = kept[name][0, : kept["num_detections"][0]]

logs = [PredictionLog.FromString(record.numpy()) for record in tf.data.TFRecordDataset(asked["warmup"].item())]
answers["warmup"] = [
    f"{log.predict_log.request.model_spec.signature_name} {name} {tf.make_ndarray(value).shape}"
    for log in logs
    for name, value in log.predict_log.request.inputs.items()
]
np.savez(sys.argv[2], **answers)
