## Files that cannot be read

refusal-file-too-large = Файл слишком большой: можно не больше { $most } МБ.
refusal-file-empty = Файл пуст.
refusal-sheet-format = Это не таблица, или файл повреждён. Сохраните его как .xlsx или .csv, без пароля: .xls, .ods и .numbers не подходят.
refusal-sheet-delimiter = Непонятно, чем разделены ячейки: в строках поровну разных разделителей. Оставьте один (запятую, точку с запятой или табуляцию) или сохраните таблицу как .xlsx.
refusal-sheet-unpacks-large = Книга слишком большая: в распакованном виде в ней больше { $most } МБ. Скопируйте нужный лист в новую книгу.
refusal-sheet-too-many = В книге больше { $most } листов. Удалите лишние.
refusal-sheet-too-large = Лист слишком большой: можно не больше { $rows } строк и { $columns } столбцов.
refusal-sheet-long-cell = В ячейке { $cell } больше { $most } знаков. Если это CSV, проверьте, закрыта ли в ней кавычка.
