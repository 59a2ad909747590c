"""The part of a script that exports the function, and perhaps builds a package of it."""

from fuzz.backends.scripting import Style
from strategies.model.program import Settings

_EXPORT = """class Model(torch.nn.Module):
    def __init__(self, held):
        super().__init__()
        self.held = torch.nn.ModuleList(held)

    def forward(self, *args):
        return fn(*self.held, *args)


def export(*args):
    held = [arg for arg in args if isinstance(arg, torch.nn.Module)]
    examples = args[len(held) :]
{dynamic}    exported = torch.export.export(Model(held), examples{keyword})
    path = tempfile.mkdtemp() + "/model.pt2"
{load}
    return run
"""
_DYNAMIC = """\
    shapes = torch.export.ShapesCollection()
    for tensor in filter(torch.is_tensor, examples):
        shapes[tensor] = dict.fromkeys(range(tensor.dim()), torch.export.Dim.AUTO)
"""
_LOADS = {
    Style.EXPORT: """\
    torch.export.save(exported, path)
    loaded = torch.export.load(path).module()

    def run(*args):
        results = loaded(*args[len(held) :])
        Model(args[: len(held)]).load_state_dict(loaded.state_dict(), strict=False)
        return results
""",
    Style.AOTI: """\
    options = {options}
    torch._inductor.aoti_compile_and_package(exported, package_path=path, inductor_configs=options)
    loaded = torch._inductor.aoti_load_package(path)

    def run(*args):
        return loaded(*args[len(held) :])
""",
}
STYLES = tuple(_LOADS)


def export_source(style: Style, settings: Settings) -> str:
    return _EXPORT.format(
        dynamic=_DYNAMIC if settings.dynamic else "",
        keyword=", dynamic_shapes=shapes" if settings.dynamic else "",
        load=_LOADS[style].format(options=dict(settings.options)),
    )
