"""Migrates format 2 to format 3. A released format is never edited.

The tallies of format 2 may leave index plays made at the table out of the counting topics. Where
there are such plays the tallies are cleared, and the program counts them again from the record.
"""

FORMAT_3 = """
DELETE FROM tallies
WHERE EXISTS (SELECT 1 FROM decisions WHERE source = 'table' AND standard = 'count')
"""
