# A person-distilled run goes on to ignore the view, the scene and passers-by. Give it --from.
size: [128, 64]
backbone:
  network: hf://timm/resnet34.a1_in1k
  layer: stack2_block2_out
  options: {stackwise_num_blocks: [1, 4, 3, 1]}
  rescale_kernels: true
head: {kind: pooled, channels: 512, stripes: 4, dimension: 256, dropout: 0}
trainable: all-but-norms  # The statistics of 32 identities would add more error than the run takes away.
loss: {teacher: 1, steady: 0.6, metric: null}
batch: {identities: 32, crops: 4}
optimizer: {kind: adamw, learning_rate: 0.0002, schedule: cosine, warmup: 0.02}
augment:
  {flip: 0.5, shift: 5, scale: 0.13, blur: 2.2, colour: 0.32, gains: 0.13, erase: 0.08, backdrop: 0.5, passer: 0.1,
   dye: 0.3, splice: 0.45, recolour: 0.3, blend: 0.15}
epochs: 6
passes: 4
validation: 0.05
precision: bfloat16
