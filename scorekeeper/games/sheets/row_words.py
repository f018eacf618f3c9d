"""What a row needs and pays, in plain words."""

from functools import reduce

from scorekeeper.core.dice import digits
from scorekeeper.games.sheets.needs import Either, Face, Free, Groups, Has, InARow, Need, Only, Total
from scorekeeper.games.sheets.rows import Pay, Pips, Raise, Row
from scorekeeper.language.words import Words


def describe_row(words: Words, row: Row) -> str:
    """Whole sentences, without the row's name."""
    if isinstance(row.need, Free):
        return words("terms.free", most=row.need.most)
    sentences = [words("terms.row", need=describe_need(words, row.need), pay=describe_pay(words, row.pay))]
    match row.first:
        case Pay():
            sentences.append(words("terms.first", pay=describe_pay(words, row.first)))
        case Raise(times=2):
            sentences.append(words("terms.first-double"))
        case Raise(points=points):
            sentences.append(words("terms.first-more", points=points))
    if row.once:
        sentences.append(words("terms.once", row=row.once))
    return " ".join(sentences)


def describe_need(words: Words, need: Need) -> str:
    match need:
        case Face(face):
            return words("terms.has", thrown=face)
        case Groups((size,)):
            return words("terms.alike", size=size)
        case Groups((*sizes, last)):
            return words("terms.groups", sizes=sizes, last=last)
        case InARow(length):
            return words("terms.run", length=length)
        case Has(faces) | Only(faces):
            return words("terms.has" if isinstance(need, Has) else "terms.only", thrown=digits(faces))
        case Total(least, most):
            return words("terms.total" if least < most else "terms.total-exact", least=least, most=most)
        case Either(needs):
            parts = [describe_need(words, one) for one in needs]
            return reduce(lambda first, last: words("terms.or", first=first, last=last), parts)
    return words("terms.any")


def describe_pay(words: Words, pay: Pay) -> str:
    if pay.pips is Pips.NONE:
        return words.number(pay.points)
    pips = words("terms.dice" if pay.pips is Pips.COUNTED else "terms.all")
    if pay.times != 1:
        pips = words("terms.times", pips=pips, times=pay.times)
    return words("terms.plus", pips=pips, points=pay.points) if pay.points else pips
