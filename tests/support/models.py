"""Users' models, for `--model tests.support.models:NAME`."""

from functools import partial

import torch
from torch import nn

SECRET = 0.123456


def encoder():
    layer = nn.TransformerEncoderLayer(256, 4, 512, batch_first=True)
    return nn.TransformerEncoder(layer, 2), (torch.randn(4, 24, 256),)


def resnet():
    from torchvision.models import resnet18

    return resnet18().eval(), (torch.randn(2, 3, 224, 224),)


def decoder():
    from transformers import LlamaConfig, LlamaForCausalLM

    sizes = {"vocab_size": 1000, "hidden_size": 128, "intermediate_size": 352}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2}
    config = LlamaConfig(**sizes, **heads, num_hidden_layers=2, use_cache=False)
    tokens = torch.randint(0, 1000, (2, 19))
    return LlamaForCausalLM(config).eval(), {"input_ids": tokens, "labels": tokens}


def wide():
    layers = [part for _ in range(5) for part in (nn.Linear(256, 256), nn.ReLU(), nn.Dropout())]
    module = nn.Sequential(*layers[:9], nn.Tanh(), *layers[9:])
    for weight in module.parameters():
        weight.data[::2] = SECRET
    return module, torch.full((4, 256), SECRET)


class _Awkward(nn.Module):
    def __init__(self):
        super().__init__()
        self.linear, self.lstm = nn.Linear(8, 8), nn.LSTM(8, 8, 2, dropout=0.5)
        self.scale = nn.Parameter(torch.tensor(SECRET))

    def forward(self, x):
        with torch.autocast("cpu", dtype=torch.bfloat16):
            y = self.linear(x)
        y, _ = self.lstm(y.float())
        y = nn.functional.scaled_dot_product_attention(y, y, y, dropout_p=0.5)
        y = y + 1 if y.sum() > 0 else y - 1
        return torch.vmap(torch.sin)(y).to_sparse().to_dense().relu_() * self.scale.item()


def awkward():
    return _Awkward(), {"x": torch.randn(3, 5, 8)}


def raises():
    return nn.Linear(3, 3), torch.randn(4)


def pooling():
    """Its last windows overhang the image, which they would not in an image of even size."""
    layers = nn.Conv2d(2, 3, 1), nn.AvgPool2d(2, ceil_mode=True)
    return nn.Sequential(*layers).train(), torch.randn(2, 2, 21, 21)


def blocks():
    def block():
        return nn.Sequential(*(each for _ in range(3) for each in (nn.Linear(4, 4), nn.Tanh())))

    return nn.Sequential(block(), block(), block(), nn.Sigmoid()).eval(), torch.randn(2, 4)


def gpt2(is_training=False):
    from transformers import GPT2Config, GPT2LMHeadModel

    model = GPT2LMHeadModel(GPT2Config(use_cache=False)).train(is_training)
    return model, torch.randint(0, 50257, (1, 128))


def resnet50(is_training=False):
    from transformers import ResNetConfig, ResNetForImageClassification

    model = ResNetForImageClassification(ResNetConfig(num_labels=1000)).train(is_training)
    return model, torch.randn(1, 3, 224, 224)


gpt2_training, resnet50_training = partial(gpt2, True), partial(resnet50, True)
