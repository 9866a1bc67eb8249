"""The summary that ends a drill, a lesson or an exam, and the ways on from it."""

from functools import partial

from ....presenters.learn.learn import LearnPresenter
from ....presenters.learn.run import EndView
from ...art.felt import table
from ...kit.box import Box
from ...kit.marks import Control, Handler, Picture
from ...kit.page import Page
from ...kit.widgets import CONFIRM, PLAIN, PRIMARY, button, panel
from ...panels.summary import WIDTH, ScorePanel
from ...shell import Shell
from ...style import theme
from ...style.theme import ANSWER_HEIGHT, GAP, MARGIN, PAD

_TITLE_HEIGHT = 34
_COLOURS = {True: theme.GOOD, False: theme.BAD, None: theme.GOLD}


class Ending:
    def __init__(self, shell: Shell, presenter: LearnPresenter, view: EndView) -> None:
        self._shell, self._presenter, self.view = shell, presenter, view
        if view.earns_medal:
            shell.celebrate()
        self._panel = ScorePanel(
            shell, view.summary, presenter.saving_of(view) or view.remark, medal=view.earns_medal
        )

    def lay_out(self, page: Page, box: Box) -> None:
        view = self.view
        page.add(Picture(box, partial(table, scale=page.scale, backdrop=theme.BACKDROP)))
        height = self._panel.height + _TITLE_HEIGHT + ANSWER_HEIGHT + 3 * MARGIN + GAP
        top, box = panel(page, box.centred(WIDTH + 2 * PAD, height)).cut_top(_TITLE_HEIGHT, GAP)
        taken = page.text(top, view.outcome, theme.HEADING.tinted(_COLOURS[view.success]), "right")
        page.text(top.cut_right(taken.w, MARGIN)[1], view.title, theme.TITLE)
        buttons, box = box.cut_bottom(ANSWER_HEIGHT, MARGIN)
        self._panel.lay_out(page, box)
        ways = self._ways_on()
        for place, ((label, then), each) in enumerate(
            zip(ways, buttons.columns(len(ways), GAP), strict=True)
        ):
            control = Control(
                label if place else "onward", each, then, keys=() if place else CONFIRM, once=True
            )
            button(page, control, label, PLAIN if place else PRIMARY)

    def _ways_on(self) -> list[tuple[str, Handler]]:
        """The first is the one that Space takes."""
        view, running = self.view, self._presenter.running
        ways: list[tuple[str, Handler]] = []
        if view.keep_going:
            ways.append((view.keep_going, running.keep_going))
        elif (onward := self._presenter.step_after(view)) and not onward[1].why_not:
            ways.append((onward[0], partial(self._shell.take, onward[1])))
        if view.summary.missed:
            ways.append(("Drill what I missed", running.drill_missed))
        return [*ways, ("Back to Learn", running.stop)]
