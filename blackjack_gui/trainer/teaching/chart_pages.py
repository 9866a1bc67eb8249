"""The pages of a lesson on the chart."""

from ...strategy.chart import Chart
from ..course.lessons import Lesson, letters_taught
from ..drills.pages import ChartExcerpt, LessonPage

_MOST_ROWS = 12


def chart_pages(lesson: Lesson, chart: Chart, footnote: str) -> list[LessonPage]:
    rows = lesson.rows if lesson.clauses and len(lesson.rows) <= _MOST_ROWS else ()
    cells = {
        cell: (text, chart.ranking(cell)[0]) for cell, text in letters_taught(lesson, chart).items()
    }
    excerpt = ChartExcerpt(lesson.rules, rows, cells)
    return [LessonPage(lesson.title, lesson.idea, footnote=footnote, excerpt=excerpt)]
