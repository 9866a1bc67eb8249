"""One frame's layout. Nothing here draws, so tests can check every box."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from typing import Any, Concatenate, Literal, ParamSpec, TypeAlias, TypeVar

from ..style import theme
from ..style.fonts import Weight, line_width
from ..style.theme import Colour, Style
from .box import Box, Point
from .marks import Control, Mark, Plate, Role, Words
from .telling import News, RowLabel, Telling, Told, as_sentences, words_outside_controls

Align = Literal["left", "centre", "right"]
_Given = ParamSpec("_Given")
_Result = TypeVar("_Result")
_Piece: TypeAlias = Callable[Concatenate["Page", _Given], _Result]
_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}
_SHRINK = (1.0, 0.93, 0.86, 0.8)


def scale_for(pixels: tuple[int, int], text_size: int, display_scale: float = 1) -> float:
    """Return pixels per design unit, keeping text legible and the layout at least `SMALLEST`."""
    fitting = min(have / design for have, design in zip(pixels, theme.DESIGN_SIZE, strict=True))
    most = min(have / least for have, least in zip(pixels, theme.SMALLEST, strict=True))
    return min(most, max(fitting, theme.SMALLEST_SCALE * display_scale) * text_size / 100)


class Page:
    def __init__(
        self,
        pixels: tuple[int, int],
        scale: float,
        pointer: Point | None = None,
        focus: str | None = None,
        *,
        tells: bool = False,
    ) -> None:
        self.scale, self.pointer, self.focus = scale, pointer, focus
        self.box = Box(0, 0, pixels[0] / scale, pixels[1] / scale)
        self.marks: list[Mark] = []
        self.controls: list[Control] = []
        self.caret: Box | None = None  # where typed text goes
        self.layers = [0]  # where each layer's marks start
        self.told: list[Telling] | None = [] if tells else None  # for a screen reader

    def new_layer(self) -> None:
        """Make the marks that follow lie over those before."""
        self.layers.append(len(self.marks))

    def add(self, mark: Mark) -> None:
        self.marks.append(mark)

    def control(self, control: Control) -> bool:
        """Add the control, and return True if the pointer is on it."""
        self.controls.append(control)
        if self.told is not None:
            self.told.append(control)
        return self.pointer is not None and control.box.holds(self.pointer)

    def tell(self, telling: Callable[[], Telling]) -> None:
        """Add something for a screen reader. It is made only if one is running."""
        if self.told is not None:
            self.told.append(telling())

    def describe(self, box: Box, sentence: Callable[[], str]) -> None:
        """Give the sentence that stands for a picture."""
        self.tell(lambda: Told(box, sentence(), Role.IMAGE))

    def label(self, box: Box, text: str) -> None:
        """Name the controls that will be put in this box."""
        self.tell(lambda: RowLabel(box, text))

    @contextmanager
    def announced(
        self,
        occasion: Hashable = None,
        most: int | None = None,
        *,
        ready: bool = True,
        then: str = "",
    ) -> Iterator[None]:
        """Have a screen reader speak the words that are added meanwhile, whenever they are new.
        Of a long list, it speaks only the first `most` texts. It waits until they are `ready`.
        `then` follows them, to say how to go on."""
        start = len(self.told or ())
        yield
        if (
            ready
            and self.told
            and (words := as_sentences(words_outside_controls(self.told[start:])[:most]))
        ):
            self.told.append(News(f"{words} {then}".strip(), occasion))

    @contextmanager
    def untold(self) -> Iterator[None]:
        """Keep the words that are added meanwhile from a screen reader, which has better ones."""
        told, self.told = self.told, None
        yield
        self.told = told

    def aims_at(self, control: Control) -> bool:
        return control.name == self.focus or bool(self.pointer and control.box.holds(self.pointer))

    def width(self, text: str, style: Style) -> float:
        return _width(self.scale, text, style)

    def text(
        self, box: Box, text: str, style: Style, align: Align = "left", *, elide: bool = False
    ) -> Box:
        """Add one line, centred from top to bottom, and return the box that it took. It shrinks a
        little if it must. `elide` is for text of any length, which may lose its end."""
        words = _line(self.scale, box, text, style, align, elide)
        if text:
            self.marks.append(words)
            if self.told is not None:
                is_caption = style == theme.CAPTION or style.size == theme.TITLE.size
                self.told.append(Told(words.box, text, Role.HEADING if is_caption else Role.TEXT))
        return words.box

    def best_fit(self, width: float, style: Style, *choices: str) -> str:
        """Return the first wording that fits, or else the last."""
        return next((text for text in choices if self.width(text, style) <= width), choices[-1])

    def wrapped(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return _wrap(text, round(style.size * self.scale), style.weight, int(width * self.scale))

    def height(self, text: str, style: Style, width: float) -> float:
        return len(self.wrapped(text, style, width)) * style.size * theme.LEADING

    def paragraph(self, box: Box, text: str, style: Style, align: Align = "left") -> Box:
        """Wrap the text from the top of the box, and return the room left below."""
        if self.told is None:
            return _paragraph(self, box, text, style, align)
        with self.untold():
            rest = _paragraph(self, box, text, style, align)
        if text:
            self.tell(lambda: Told(box._replace(h=rest.y - box.y), text, Role.PARAGRAPH))
        return rest

    def plate(
        self, box: Box, fill: Colour, radius: float = 0, border: Colour | None = None
    ) -> None:
        self.marks.append(Plate(box, fill, radius, border))

    def ring(self, box: Box, colour: Colour, radius: float, thickness: float = 2) -> None:
        self.marks.append(Plate(box, None, radius, colour, thickness))


def remembered(most: int) -> Callable[[_Piece[_Given, _Result]], _Piece[_Given, _Result]]:
    """Cache the last `most` layouts of a piece by its arguments. The piece may add marks but no
    controls, and of the page it may read only the scale."""

    def remember(put: _Piece[_Given, _Result]) -> _Piece[_Given, _Result]:
        @lru_cache(maxsize=most)
        def lay_out(scale: float, tells: bool, *args: Any, **named: Any) -> tuple[Page, _Result]:
            blank = Page((0, 0), scale, tells=tells)
            result = put(blank, *args, **named)
            assert not blank.controls
            return blank, result

        def put_again(page: Page, /, *args: Any, **named: Any) -> _Result:
            piece, result = lay_out(page.scale, page.told is not None, *args, **named)
            page.marks += piece.marks
            if page.told is not None:
                page.told += piece.told or ()
            return result

        return put_again

    return remember


def untold(put: _Piece[_Given, _Result]) -> _Piece[_Given, _Result]:
    """Mark a piece whose words a screen reader is told in some other way."""

    @wraps(put)
    def put_untold(page: Page, /, *args: _Given.args, **named: _Given.kwargs) -> _Result:
        with page.untold():
            return put(page, *args, **named)

    return put_untold


def _width(scale: float, text: str, style: Style) -> float:
    return line_width(text, round(style.size * scale), style.weight) / scale


# Nearly all of a frame's text is where it was in the last, so it is fitted once.
@lru_cache(maxsize=4096)
def _line(scale: float, box: Box, text: str, style: Style, align: Align, elide: bool) -> Words:
    for factor in _SHRINK[: 1 if elide else None]:
        fitted = style._replace(size=style.size * factor) if factor < 1 else style
        if (width := _width(scale, text, fitted)) <= box.w + 0.5:
            break
    clipped = not elide and (width > box.w + 0.5 or fitted.size > box.h + 0.5)
    while width > box.w + 0.5 and len(text) > 1:
        text = text[: min(len(text) - 2, int(len(text) * box.w / width))].rstrip() + "…"
        width = _width(scale, text, fitted)
    x = box.x + (box.w - width) * _ALIGNED[align]
    taken = Box(x, box.y + (box.h - fitted.size) / 2, width, fitted.size)
    return Words(taken, text, fitted, clipped)


@remembered(256)
def _paragraph(page: Page, box: Box, text: str, style: Style, align: Align) -> Box:
    for factor in _SHRINK:
        fitted = style._replace(size=style.size * factor)
        if page.height(text, fitted, box.w) <= box.h + 0.5:
            break
    for line in page.wrapped(text, fitted, box.w):
        row, box = box.cut_top(fitted.size * theme.LEADING)
        page.text(row if box.h > -1 else row._replace(h=0), line, fitted, align)
    return box


@lru_cache(maxsize=256)
def _wrap(text: str, pixels: int, weight: Weight, width: int) -> tuple[str, ...]:
    lines = [""]
    for word in text.split():
        if line_width(joined := f"{lines[-1]} {word}".lstrip(), pixels, weight) <= width:
            lines[-1] = joined
            continue
        lines += [""] if lines[-1] else []
        for letter in word:  # a word longer than the line, such as a path, is broken anywhere
            if lines[-1] and line_width(lines[-1] + letter, pixels, weight) > width:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)
