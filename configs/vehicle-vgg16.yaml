# The chapter's vehicle method, softmax plus batch-hard triplets on VGG-16, with its margin, rate and batch.
subject: vehicle
size: [224, 224]
backbone: {network: hf://timm/vgg16.tv_in1k}
head: {kind: pooled, dimension: 512, dropout: 0.2}
loss: {identity: softmax, mining: batch-hard, distance: squared-euclidean, margin: 1}
batch: {identities: 8, crops: 4}
optimizer: {kind: sgd, learning_rate: 0.001, momentum: 0.9, weight_decay: 0.0005, schedule: step}
augment: {flip: 0.5, scale: 0.1, colour: 0.2}
epochs: 60
