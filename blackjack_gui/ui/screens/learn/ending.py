"""The summary that ends a drill, a lesson or an exam, and the ways on from it."""

from collections.abc import Callable
from functools import partial

from ....presenters.learn.course import CourseStep
from ....presenters.learn.learn import LearnPresenter
from ....presenters.learn.running import EndView
from ...art.felt import table
from ...kit.box import Box
from ...kit.marks import Control, Handler, Picture
from ...kit.page import Page
from ...kit.widgets import CONFIRM, PRIMARY, action, button, panel
from ...panels.summary import WIDTH, ScorePanel
from ...style import theme
from ...style.theme import ANSWER_HEIGHT, GAP, MARGIN, PAD

_TITLE_HEIGHT = 34
_COLOURS = {True: theme.GOOD, False: theme.BAD, None: theme.GOLD}


class Ending:
    def __init__(
        self, presenter: LearnPresenter, view: EndView, take: Callable[[CourseStep], None]
    ) -> None:
        self._presenter, self.view, self._take = presenter, view, take
        self._panel = ScorePanel(view.summary, view.remark)

    def lay_out(self, page: Page, box: Box) -> None:
        view, running = self.view, self._presenter.running
        page.add(Picture(box, partial(table, scale=page.scale, backdrop=theme.BACKDROP)))
        height = self._panel.height + _TITLE_HEIGHT + ANSWER_HEIGHT + 3 * MARGIN + GAP
        top, box = panel(page, box.centred(WIDTH + 2 * PAD, height)).cut_top(_TITLE_HEIGHT, GAP)
        taken = page.text(top, view.outcome, theme.HEADING.tinted(_COLOURS[view.success]), "right")
        page.text(top.cut_right(taken.w, MARGIN)[1], view.title, theme.TITLE)
        buttons, box = box.cut_bottom(ANSWER_HEIGHT, MARGIN)
        self._panel.lay_out(page, box)
        first, again, back = buttons.columns(3, GAP)
        label, then = self._onward()
        button(page, Control("onward", first, then, keys=CONFIRM, once=True), label, PRIMARY)
        why_not = None if view.summary.missed else "You missed nothing"
        action(page, again, "Drill what I missed", running.drill_missed, why_not=why_not)
        action(page, back, "Back to Learn", running.stop)

    def _onward(self) -> tuple[str, Handler]:
        view, running = self.view, self._presenter.running
        if view.keep_going:
            return view.keep_going, running.keep_going
        if (step := self._presenter.step_after(view)) and not step.why_not:
            return "Next lesson" if view.success else "Take it again", partial(self._take, step)
        return "Done", running.stop
