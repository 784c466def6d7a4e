"""Numbers that take several words, each as one token in digits. text2num reads the cardinals and ordinals."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Literal, NamedTuple

from text_to_num import Token as NumberToken
from text_to_num import find_numbers

from dybbt_ros.core.text import fold
from dybbt_ros.language.resource import Language

NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
PLACES = 9  # after the decimal point: as many as a slot takes
LONGEST_NUMBER = 30  # characters, of one that is calculated with
MINUS_SIGNS = ("\u2212", "\u2013")
FRACTION_SLASH = "\u2044"  # what folding leaves in a fraction that is one character
Form = Literal["plain", "groups", "fraction", "loose"]  # "205", "two oh five", "two and a half", "a couple of"


class Token(NamedTuple):
    word: str  # folded, with numbers in digits
    start: int
    end: int
    form: Form = "plain"


class Joined(NamedTuple):
    stop: int
    word: str
    form: Form = "plain"


class _Word(NumberToken):  # type: ignore[misc]
    def __init__(self, word: str) -> None:
        self._word = word

    def text(self) -> str:
        return self._word


def amount(word: str) -> Fraction | None:
    return Fraction(word) if len(word) <= LONGEST_NUMBER and NUMBER.fullmatch(word) else None


def digits(number: Fraction, places: int = PLACES) -> str:
    whole, rest = divmod(round(abs(number) * 10**places), 10**places)
    return "-" * (number < 0) + f"{whole}.{rest:0{places}}".rstrip("0").rstrip(".")


def with_numbers(tokens: list[Token], text: str, language: Language) -> list[Token]:
    zeros = language.words["spoken_zeros"]  # text2num would find one in "five o clock"
    words = [_Word("," if token.word in zeros else token.word) for token in tokens]
    for number in reversed(find_numbers(words, language.code, 0)):
        tokens[number.start : number.end] = [Token(number.text, tokens[number.start].start, tokens[number.end - 1].end)]
    if any(token.word[:1].isdigit() or token.word in language.number_words for token in tokens):
        return _Numerals(tokens, text, language).joined()
    return tokens


class _Numerals:
    """Each rule looks at one position, and gives the number that starts there if it is of the rule's kind."""

    def __init__(self, tokens: list[Token], text: str, language: Language) -> None:
        self._tokens, self._text, self._language, self._words = tokens, text, language, language.words

    def joined(self) -> list[Token]:
        self._split_seconds()
        for rule in (self._written, self._decimal, self._groups, self._fraction, self._mixed, self._loose):
            self._apply(rule)
        for rule in (self._multiple, self._remainder, self._signed, self._hundred_hours):
            self._apply(rule)
        return self._tokens

    def _apply(self, rule: Callable[[int], Joined | None]) -> None:
        tokens, n = self._tokens, 0
        while n < len(tokens):
            word = tokens[n].word
            if (not word.isalpha() or word in self._language.number_words) and (found := rule(n)):
                tokens[n : found.stop] = [Token(found.word, tokens[n].start, tokens[found.stop - 1].end, found.form)]
            n += 1

    def _word(self, n: int) -> str:
        return self._tokens[n].word if 0 <= n < len(self._tokens) else ""

    def _said(self, n: int) -> str:
        return fold(self._text[self._tokens[n].start : self._tokens[n].end]) if self._word(n) else ""

    def _gap(self, n: int) -> str:
        """What is written between a token and the one before it."""
        return self._text[self._tokens[n - 1].end if n else 0 : self._tokens[n].start] if self._word(n) else " "

    def _is_whole(self, n: int) -> bool:
        return self._word(n).isdigit() and amount(self._word(n)) is not None

    def _has_content(self, n: int) -> bool:
        return self._word(n)[:1].isalpha() and self._word(n) not in self._language.plain_words

    def _is_unit(self, n: int) -> bool:
        return self._said(n) in self._language.units

    def _split_seconds(self) -> None:
        """In "a thirty second timer", text2num finds the 32nd."""
        for n, token in reversed(list(enumerate(self._tokens))):
            ordinal = self._word(n - 1) in self._words["indefinite"] and re.fullmatch(r"([0-9]+)2\D+", token.word)
            if ordinal and (unit := re.split(r"[ -]", self._said(n))[-1]) in self._language.units:
                cut = token.end - len(unit)
                self._tokens[n : n + 1] = [Token(f"{ordinal[1]}0", token.start, cut - 1), Token(unit, cut, token.end)]

    def _written(self, n: int) -> Joined | None:
        """As in ".5", "3/4" and a half that is one character. "On 3/4" and "3/4/2030" are dates."""
        word = self._word(n)
        if word == "." and self._is_whole(n + 1) and not self._gap(n + 1) and (self._gap(n) or not n):
            return Joined(n + 2, f"0.{self._word(n + 1)}")
        slashed = self._gap(n + 1) == "/" and "/" not in (self._gap(n), self._gap(n + 2))
        slashed = slashed and self._word(n - 1) not in self._words["date_cues"]
        written = word + FRACTION_SLASH + self._word(n + 1) if slashed else word
        parts = re.fullmatch(rf"([1-7]){FRACTION_SLASH}([2348])", written)
        if parts and parts[1] < parts[2]:
            return Joined(n + 1 + slashed, digits(Fraction(int(parts[1]), int(parts[2]))), "fraction")
        return None

    def _digit_run(self, n: int) -> tuple[int, str]:
        """Where the digits that are read out one by one from here end, and those digits."""
        run, start = "", n
        while n == start or self._gap(n).strip() in ("", "-"):
            times = self._language.repeats.get(self._word(n), 0)
            word = self._word(n + bool(times))
            word = "0" if word in self._words["spoken_zeros"] else word
            if not re.fullmatch("0*[0-9]", word) or (word != word[0] and self._said(n + bool(times)).isdigit()):
                break
            run, n = run + word[0] * (times - 1) + word, n + 1 + bool(times)
        return n, run

    def _decimal(self, n: int) -> Joined | None:
        """As in "point five" and "one point twenty-five", but not "meeting point five"."""
        whole = self._word(n) if re.fullmatch("-?[0-9]+", self._word(n)) else ""
        point = n + bool(whole)
        if self._word(point) not in self._words["decimal_points"]:
            return None
        before = self._word(n - 1)
        named = self._has_content(n - 1) or before in self._words["pointers"] | self._words["determiners"]
        if not whole and named and before not in self._words["minus"]:
            return None
        stop, run = self._digit_run(point + 1)
        if not run and self._is_whole(point + 1):
            stop, run = point + 2, self._word(point + 1)
        return Joined(stop, f"{whole or 0}.{run}") if run else None

    def _groups(self, n: int) -> Joined | None:
        """As in "one oh one", "double four" and "three twenty"."""
        if self._word(n) in self._words["spoken_zeros"] or self._word(n - 1).isdigit():
            return None
        found = self._by_digits(n) or self._by_pairs(n)
        return None if found is None or self._word(found.stop).isdigit() else found

    def _hundred_hours(self, n: int) -> Joined | None:
        """As in "at oh five hundred"."""
        cued = self._word(n - 1) in self._words["time_cues"] and self._word(n) in self._words["spoken_zeros"]
        hundreds = self._word(n + 1)
        return Joined(n + 2, f"0{hundreds}", "groups") if cued and re.fullmatch("[1-9]00", hundreds) else None

    def _by_digits(self, n: int) -> Joined | None:
        stop, run = self._digit_run(n)
        if stop - n < 2 or (stop - n == 2 and self._word(stop - 1) in self._words["spoken_zeros"] and run[0] == "1"):
            return None
        if self._word(stop - 1) in self._words["spoken_zeros"] and self._has_content(stop):
            return None  # "five o clock"
        two = len(run) == 2 and self._word(n).isdigit()
        if two and (
            self._has_content(stop) or self._said(n).isdigit() or self._is_pronoun(n) or self._gap(n + 1) == "-"
        ):
            return None  # "room four two towels"
        return Joined(stop, run, "groups")

    def _by_pairs(self, n: int) -> Joined | None:
        if not re.fullmatch("[1-9][0-9]?", self._word(n)) or self._gap(n + 1).strip(" -"):
            return None
        stop, run = self._digit_run(n + 1)
        if len(run) == 2 and run[0] == "0":
            return Joined(stop, self._word(n) + run, "groups")
        spelt = self._said(n)[0].isalpha() and self._said(n + 1)[:1].isalpha()
        sized = self._is_unit(n + 2) and not self._word(n + 2).endswith(self._language.plural)  # "two ten inch pizzas"
        sized = sized and self._has_content(n + 3)
        if spelt and re.fullmatch("[1-9][0-9]", self._word(n + 1)) and not (sized or self._is_pronoun(n)):
            return None if self._tells_the_time(n + 2) else Joined(n + 2, self._word(n) + self._word(n + 1), "groups")
        return None

    def _is_pronoun(self, n: int) -> bool:
        return self._word(n) == "1" and self._word(n - 1) in self._words["pointers"]

    def _tells_the_time(self, n: int) -> bool:
        """Whether the words from here make minutes of those before, as "past seven" does."""
        return self._word(n) in self._words["past_the_hour"] and self._word(n + 1)[:1].isdigit()

    def _share(self, n: int) -> Fraction | None:
        """The half or quarter that a word is, unless it is part of a time or a rank: "a third towel"."""
        parts, after = self._language.denominators.get(self._said(n)), self._word(n + 1)
        if not parts or self._tells_the_time(n + 1):
            return None
        if after == self._language.before_the_hour and self._word(n + 2)[:1].isdigit():
            return None
        ranks = self._word(n)[0].isdigit() and not self._said(n).endswith(self._language.plural)
        return None if ranks and self._has_content(n + 1) and not self._is_unit(n + 1) else Fraction(1, parts)

    def _fraction(self, n: int) -> Joined | None:
        """As in "three quarters" and "one third"."""
        if self._is_whole(n) and (share := self._share(n + 1)) and (part := int(self._word(n)) * share) < 1:
            plural = self._said(n + 1).endswith(self._language.plural) or self._word(n + 2) in self._words["measures"]
            if plural or (self._word(n) == "1" and not self._is_pronoun(n)):
                return Joined(n + 2, digits(part), "fraction")
        return None

    def _and_a_part(self, n: int) -> tuple[int, Fraction]:
        """Where "and a half" ends if it starts here, and how much it adds."""
        joined = self._word(n) in self._words["adding"]
        at = n + joined + (joined and self._word(n + 1) in self._words["indefinite"])
        if self._word(at).startswith("0.") and self._tokens[at].form == "fraction":
            return at + 1, Fraction(self._word(at))
        share = self._share(at) if joined and self._word(at + 1) not in self._words["indefinite"] else None
        return (at + 1, share) if share else (n, Fraction(0))

    def _mixed(self, n: int) -> Joined | None:
        """As in "twenty and a half" and "1 3/4"."""
        whole = amount(self._word(n))
        if whole is None or whole.denominator > 1:
            return None
        stop, part = self._and_a_part(n + 1)
        return Joined(stop, digits(whole - part if whole < 0 else whole + part), "fraction") if part else None

    def _loose(self, n: int) -> Joined | None:
        """As in "a couple of" and "three pairs of". A pair of scissors is one thing, and "a couple" two people."""
        count = 1 if self._word(n) in self._words["indefinite"] else self._is_whole(n) and int(self._word(n))
        noun = self._word(n + 1)
        if not count or not (size := self._language.collectives.get(noun)):
            return None
        of = self._word(n + 2) in self._words["measures"]
        if not self._words["paired_things"].isdisjoint(self._word(n + ahead) for ahead in (3, 4)):
            return None
        counted = of or self._is_unit(n + 2) or self._scale(n + 2) or noun not in self._words["couples"] or count > 1
        return Joined(n + 2 + of, str(count * size), "loose") if counted else None

    def _scale(self, n: int) -> int:
        """The dozen or hundred that a token starts with."""
        return self._language.multipliers.get(self._said(n).partition(" ")[0], 0)

    def _multiple(self, n: int) -> Joined | None:
        """As in "two dozen", "half a dozen", "a dozen and a half" and "5 thousand"."""
        indefinite, count = self._words["indefinite"], amount(self._word(n))
        at = n if self._scale(n) else n + 1
        if at == n or count is None:
            at = n + (self._word(n) in indefinite)
            count = self._share(at) or Fraction(1)
            at += count < 1
        if count < 1:
            at += self._word(at) in self._words["measures"]
            at += self._word(at) in indefinite
        if size := self._language.multipliers.get(f"{self._word(at)} {self._word(at + 1)}"):
            return Joined(at + 2, digits(count * size))
        if not (size := self._scale(at)):
            return None
        stop, part = self._and_a_part(at + 1)
        return Joined(stop, digits((count + part - 1) * size + (amount(self._word(at)) or size)))

    def _remainder(self, n: int) -> Joined | None:
        """As in "5 hundred and 20"."""
        size = self._is_whole(n) and self._language.multipliers.get(self._said(n).rpartition(" ")[2])
        at = n + 1 + (self._word(n + 1) in self._words["adding"])
        if size and size % 100 == 0 and self._is_whole(at) and int(self._word(at)) < size:
            return Joined(at + 1, str(int(self._word(n)) + int(self._word(at))))
        return None

    def _signed(self, n: int) -> Joined | None:
        """As in "minus five", but not "ten minus five"."""
        if amount(self._word(n - 1)) is not None:
            return None
        dashed = self._gap(n).endswith(MINUS_SIGNS) and (not n or self._gap(n)[0].isspace())
        at = n + (self._word(n) in self._words["minus"])
        size = amount(self._word(at))
        if size and (dashed or at > n):
            return Joined(at + 1, digits(-abs(size)), self._tokens[at].form)
        return None
