# The YOLO paper's two phases on Yolo-Fastest-xl, short enough for a CPU.
size: [416, 416]
backbone: {network: yolo-fastest-xl, layer: 128}
select: {identities: 30, crops: 30}
validation: 0.04
# Phase 1. Layer 119 is the counterpart of YOLOv3's layer 80. AdamW gets further than SGD in so few steps.
detector:
  epochs: 24
  batch: 8
  pretrained_layers: 119
  optimizer: {kind: adamw, learning_rate: 0.001, schedule: cosine, warmup: 0.05}
# Phase 2, as published but for its length.
trainable: head
head: {kind: paper, dimension: 128}
loss: {mining: hard, margin: 0.2, samples: 100, distance: squared-euclidean}
batch: {identities: 16, crops: 4}
optimizer: {kind: sgd, learning_rate: 0.0001, momentum: 0.91}
epochs: 30
