"""What an operator does on the console's page."""


def button(page, name):
    return page.get_by_role("button", name=name)


def command(page, text):
    page.get_by_label("Command").fill(text)
    page.keyboard.press("Enter")
