"""Small networks, each written in the idioms of its full-size kind, since the idioms decide what torch.export gives."""

import math

import torch
from torch import nn
from torch.nn import functional as F

WIDTH, HEADS, VOCABULARY = 16, 4, 50


def images():
    return (torch.randn(2, 3, 16, 16),)


def padded_tokens():
    mask = (torch.arange(8) < torch.randint(4, 8, (2, 1))).long()
    return torch.randint(1, VOCABULARY, (2, 8)) * mask, mask


def heads_of(x):
    return x.view(*x.shape[:2], -1, WIDTH // HEADS).transpose(1, 2)


def joined(heads):
    return heads.transpose(1, 2).contiguous().view(heads.shape[0], -1, WIDTH)


def normalized_convolution(inputs, outputs, kernel, *activation, **options):
    convolution = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False, **options)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), *activation)


class MobileNetwork(nn.Module):
    """An inverted residual block with squeeze and excitation, and every activation in place."""

    inputs = staticmethod(images)

    def __init__(self):
        super().__init__()
        self.stem = normalized_convolution(3, 8, 3, nn.Hardswish(inplace=True), stride=2)
        self.widen = normalized_convolution(8, 16, 1, nn.ReLU6(inplace=True))
        self.depthwise = normalized_convolution(16, 16, 5, nn.SiLU(inplace=True), groups=16)
        self.excite = nn.Sequential(nn.Conv2d(16, 4, 1), nn.ReLU(inplace=True), nn.Conv2d(4, 16, 1), nn.Hardsigmoid())
        self.narrow = normalized_convolution(16, 8, 1)
        self.head = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Dropout(inplace=True), nn.Linear(8, 10))

    def forward(self, image):
        shortcut = self.stem(F.pad(image, (0, 1, 0, 1)))
        x = self.depthwise(self.widen(shortcut))
        x = self.narrow(x * self.excite(x.mean((2, 3), keepdim=True)))
        x += shortcut
        return self.head(x)


class UNet(nn.Module):
    inputs = staticmethod(images)

    def __init__(self):
        super().__init__()
        self.first = normalized_convolution(3, 4, 3, nn.LeakyReLU(inplace=True))
        self.second = nn.Sequential(nn.MaxPool2d(2), nn.Conv2d(4, 8, 3, padding="same"), nn.GroupNorm(2, 8), nn.Mish())
        self.bottom = nn.Sequential(nn.AvgPool2d(2), nn.Conv2d(8, 8, 3, padding=1, padding_mode="reflect"))
        self.up = nn.ConvTranspose2d(16, 4, 2, stride=2)
        self.head = nn.Conv2d(8, 3, 1)

    def forward(self, image):
        fine = self.first(image)
        coarse = self.second(fine)
        x = torch.cat([coarse, F.interpolate(self.bottom(coarse), scale_factor=2)], dim=1)
        scores = self.head(torch.cat([fine, self.up(x)], dim=1))
        scores = F.interpolate(scores, (11, 13), mode="bilinear", antialias=True)
        return scores, scores.argmax(1)


class VisionTransformer(nn.Module):
    """Its position embeddings are for a smaller image, and are resized."""

    inputs = staticmethod(images)

    def __init__(self):
        super().__init__()
        self.patches = nn.Conv2d(3, WIDTH, 4, stride=4)
        self.class_token = nn.Parameter(torch.randn(1, 1, WIDTH))
        self.positions = nn.Parameter(torch.randn(1, WIDTH, 3, 3))
        self.norm = nn.LayerNorm(WIDTH)
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.mlp = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 32), nn.GELU(), nn.Linear(32, WIDTH))

    def forward(self, image):
        x = self.patches(image) + F.interpolate(self.positions, (4, 4), mode="bicubic")
        x = torch.cat([self.class_token.expand(len(x), -1, -1), x.flatten(2).mT], dim=1)
        query, key, value = self.qkv(self.norm(x)).reshape(*x.shape[:2], 3, HEADS, -1).permute(2, 0, 3, 1, 4).unbind()
        x = x + joined(F.scaled_dot_product_attention(query, key, value))
        return (x + self.mlp(x))[:, 0]


class SentenceEncoder(nn.Module):
    """Like BERT, with attention spelled out, an additive mask and mean pooling."""

    inputs = staticmethod(padded_tokens)

    def __init__(self):
        super().__init__()
        self.words, self.positions = nn.Embedding(VOCABULARY, WIDTH, padding_idx=0), nn.Embedding(9, WIDTH)
        self.query, self.key, self.value, self.pooler = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.norm = nn.LayerNorm(WIDTH, eps=1e-12)

    def forward(self, tokens, mask):
        positions = (tokens.ne(0).int().cumsum(1).type_as(mask) * mask).long()
        x = self.words(tokens)
        x += self.positions(positions)
        bias = (1.0 - mask[:, None, None, :].to(x.dtype)) * torch.finfo(x.dtype).min
        scores = heads_of(self.query(x)) @ heads_of(self.key(x)).transpose(-1, -2) / math.sqrt(WIDTH // HEADS)
        x = self.norm(x + joined((scores + bias).softmax(-1) @ heads_of(self.value(x))))
        mean = (x * mask.unsqueeze(-1)).sum(1) / mask.sum(1, keepdim=True).clamp(min=1)
        return {"sentence": F.normalize(mean), "pooled": self.pooler(x[:, 0]).tanh()}


class Decoder(nn.Module):
    """Like Llama, with rotary embeddings, RMS norm, grouped queries, a gated MLP and tied weights."""

    inputs = staticmethod(padded_tokens)

    def __init__(self):
        super().__init__()
        self.words = nn.Embedding(VOCABULARY, WIDTH)
        self.register_buffer("frequencies", 100 ** -torch.tensor([0, 0.5]), persistent=False)
        self.scale = nn.Parameter(torch.rand(WIDTH))
        self.qkv, self.gate, self.down = nn.Linear(WIDTH, 2 * WIDTH), nn.Linear(WIDTH, 64), nn.Linear(32, WIDTH)
        self.norm, self.head = nn.RMSNorm(WIDTH), nn.Linear(WIDTH, VOCABULARY, bias=False)
        self.head.weight = self.words.weight

    @torch.no_grad()
    def rotation(self, positions):
        with torch.autocast("cpu", enabled=False):
            angles = torch.outer(positions.float(), self.frequencies).repeat(1, 2)
            return angles.cos(), angles.sin()

    def forward(self, tokens, mask):
        x, positions = self.words(tokens), torch.arange(tokens.shape[1], device=tokens.device)
        normalized = self.scale * x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-6)
        query, key, value = map(heads_of, self.qkv(normalized).split([WIDTH, WIDTH // 2, WIDTH // 2], dim=-1))
        cos, sin = self.rotation(positions)
        query, key = (h * cos + torch.cat([-h[..., 2:], h[..., :2]], dim=-1) * sin for h in (query, key))
        visible = positions.new_ones((), dtype=torch.bool) & (positions <= positions[:, None])
        visible = visible & mask.to(device=x.device, dtype=torch.bool)[:, None, None]
        x = x + joined(F.scaled_dot_product_attention(query, key, value, visible, enable_gqa=True))
        gate, up = self.gate(self.norm(x)).chunk(2, dim=-1)
        return self.head(x + self.down(F.silu(gate) * up))


class Translator(nn.Module):
    """Like BART: it shifts its target right by assignment, and picks the last token's state with a mask."""

    inputs = staticmethod(padded_tokens)

    def __init__(self):
        super().__init__()
        self.words = nn.Embedding(VOCABULARY, WIDTH)
        self.transformer = nn.Transformer(WIDTH, HEADS, 1, 1, 32, batch_first=True)

    def forward(self, tokens, mask):
        target = tokens.new_zeros(tokens.shape)
        target[:, 1:] = tokens[:, :-1].clone()
        target[:, 0] = 2
        target.masked_fill_(target == 0, 1)
        causal = self.transformer.generate_square_subsequent_mask(tokens.shape[1])
        masks = {"tgt_mask": causal, "tgt_is_causal": True, "src_key_padding_mask": ~mask.bool()}
        states = self.transformer(self.words(tokens), self.words(target), **masks)
        is_last = torch.arange(tokens.shape[1]) == mask.sum(1, keepdim=True) - 1
        return states[is_last].view(len(tokens), -1, WIDTH)[:, -1]


class SpeechEncoder(nn.Module):
    """Whisper's log spectrogram, then wav2vec2's weight-normalized convolution for positions."""

    @staticmethod
    def inputs():
        return (torch.randn(2, 400),)

    def __init__(self):
        super().__init__()
        self.register_buffer("filters", torch.rand(17, 8))
        self.subsample = nn.Conv1d(8, WIDTH, 3, stride=2, padding=1)
        self.positions = nn.utils.parametrizations.weight_norm(nn.Conv1d(WIDTH, WIDTH, 4, padding=2, groups=4), dim=2)
        self.attention = nn.MultiheadAttention(WIDTH, HEADS)

    def forward(self, samples):
        spectrum = torch.stft(samples, 32, 16, window=torch.hann_window(32), return_complex=True)
        levels = (self.filters.T @ spectrum[..., :-1].abs() ** 2).clamp(min=1e-10).log10()
        x = F.gelu(self.subsample((torch.maximum(levels, levels.max() - 8) + 4) / 4))
        x = (x + self.positions(x)[..., :-1]).permute(2, 0, 1)
        x, no_weights = self.attention(x, x, x, need_weights=False)
        return no_weights, x.log_softmax(-1)


class RecurrentTagger(nn.Module):
    inputs = staticmethod(padded_tokens)

    def __init__(self):
        super().__init__()
        self.words = nn.Embedding(VOCABULARY, WIDTH)
        self.lstm = nn.LSTM(WIDTH, 8, num_layers=2, bidirectional=True, batch_first=True)
        self.gru = nn.GRU(WIDTH, 8, batch_first=True)

    def forward(self, tokens, mask):
        x, (hidden, cell) = self.lstm(self.words(tokens))
        x, _ = self.gru(x)
        return x[torch.arange(len(x)), mask.sum(1) - 1], hidden, cell


class Idioms(nn.Module):
    """What the networks above lack: vmap, numbers that depend on values, and constants among the results."""

    inputs = staticmethod(padded_tokens)

    def forward(self, tokens, mask):
        visible = torch.vmap(lambda row: (row > 0) | (row < -1))(mask)
        words = tokens[visible]
        count = words.shape[0]
        return words, words / count, tokens.new_ones(count // 2 + 1), tokens - tokens.max().item(), 3, 0.1, True


ARCHITECTURES = [
    MobileNetwork,
    UNet,
    VisionTransformer,
    SentenceEncoder,
    Decoder,
    Translator,
    SpeechEncoder,
    RecurrentTagger,
    Idioms,
]
