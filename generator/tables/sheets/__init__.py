"""Tables as spreadsheets hold them: cells, their layout, and the habits of those who fill them."""
