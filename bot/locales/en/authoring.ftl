## Files that cannot be read

refusal-file-too-large = The file is too large: the limit is { $most } MB.
refusal-file-empty = The file is empty.
refusal-sheet-format = This is not a spreadsheet, or it is damaged. Save it as .xlsx or .csv, with no password: .xls, .ods and .numbers will not do.
refusal-sheet-delimiter = It is unclear what separates the cells: the rows have equal numbers of different separators. Keep one (comma, semicolon or tab), or save the sheet as .xlsx.
refusal-sheet-unpacks-large = The workbook is too large: it unpacks to more than { $most } MB. Copy the sheet that you need into a new workbook.
refusal-sheet-too-many = The workbook has more than { $most } sheets. Delete the spare ones.
refusal-sheet-too-large = The sheet is too large: the limit is { $rows } rows and { $columns } columns.
refusal-sheet-long-cell = Cell { $cell } has more than { $most } characters. In a CSV file, check that its quotation mark is closed.
