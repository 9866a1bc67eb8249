"""Find, hold and show indices: the counts at which a play departs from the chart."""
