# The training method of person.yaml on Darknet-53 with the YOLOv3 weights. It needs a GPU.
size: [256, 128]
backbone: {network: yolov3, layer: 74, rescale_kernels: true}
head: {kind: pooled, stripes: 4, dimension: 512, dropout: 0.2}
loss: {identity: softmax, smoothing: 0.1, mining: batch-hard, distance: euclidean, margin: 0, soft: true, scale: 8}
batch: {identities: 16, crops: 4}
optimizer: {kind: adamw, learning_rate: 0.0005, weight_decay: 0.05, schedule: cosine, warmup: 0.1}
augment: {flip: 0.5, shift: 10, scale: 0.1, colour: 0.25, gains: 0.05, erase: 0.5}
epochs: 120
