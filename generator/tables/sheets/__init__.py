"""Reading a table from a sheet: CSV and its like, a workbook, or an array of cells."""
