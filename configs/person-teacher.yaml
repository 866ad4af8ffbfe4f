# The large model that the bundled one learns from. It needs a GPU.
size: [128, 64]
backbone: {network: dinov2-small}
head: {kind: pooled, stripes: 4, dimension: 256, dropout: 0.1}
loss: {identity: softmax, smoothing: 0.1, mining: batch-hard, distance: euclidean, margin: 0, soft: true, scale: 8}
batch: {identities: 64, crops: 4}
optimizer: {kind: adamw, learning_rate: 0.002, backbone_rate: 0.012, weight_decay: 0.05, schedule: cosine, warmup: 0.1}
augment: {flip: 0.5, shift: 6, scale: 0.15, blur: 2, colour: 0.35, gains: 0.12, erase: 0.3}
epochs: 2
passes: 25
validation: 0.05
precision: bfloat16
