"""The marks in a chatbot's text: tags, Markdown, addresses and emoji. Every pattern has a bounded reach."""

import re

HAN = "\u3040-\u30ff\u3400-\u9fff"
STOPS = ".!?…。！？؟।"
COMMAS = ",;:—–，、；：،"
CLOSERS = "\"'”’»)]」』"

_PICTURE = "\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\u231a-\u23ff\u25a0-\u25ff\u203c\u2049\u2139"
_JOINED = "\ufe0e\ufe0f\u200d\u20e3\U000e0020-\U000e007f"
_BARE_TAGS = (
    "br|hr|p|b|i|u|s|em|strong|code|pre|sub|span|div|ul|ol|li|h[1-6]|table|t[rdh]|blockquote|details|summary"
    r"|speak|emphasis|prosody|voice|answer|response|output|final|result|eos|bos"
    r"|[a-z]{1,20}(?:_[a-z]{1,20}){1,4}"
)
_ELEMENT = r"[A-Za-z][\w:-]{0,30}"
_ATTRIBUTES = (
    rf"(?:\s{{1,9}}{_ELEMENT} ?= ?(?:\"[^\"<>]{{0,200}}\"|'[^'<>]{{0,200}}'|[\w.%+-]{{1,40}})){{1,9}}"
)
_MARKUP = (
    rf"</{_ELEMENT} ?>|<(?i:{_BARE_TAGS}) ?>|<{_ELEMENT}(?:{_ATTRIBUTES} ?/?| ?/)>|<!--[^\n]{{0,300}}?-->"
    r"|<[|｜][^<>\s]{1,40}[|｜]>"
)
"""HTML, SSML and a model's special tokens. Any other "<name>" may be a blank to fill in, and is read."""
_MINUS = r"(?:(?<=[0-9%€)] )|(?<=[0-9][a-z] )|(?<=[ap]m )|(?<=\b[b-z] ))(?:->?|→|·) (?:[-0-9($€£]|[b-z]\b)"

INLINE = re.compile(
    "|".join(
        (
            r"\\(?P<escaped>[\\`*_{}\[\]()#+.!|~<>$-])",
            r"(?P<colour>\x1b\[[0-9;]{0,40}m)",  # A terminal's, in text piped from a chat program.
            r"(?P<ticks>`{1,3})(?P<code>[^`\n]{1,300})(?P=ticks)",
            r"!?\[(?P<link>[^\[\]\n]{0,300})\]"
            r"\((?:[^()\s]|\([^()\s]{0,100}\)){1,2000}(?: \"[^\"\n]{0,200}\")?\)",
            rf"<(?P<silence>(?:break|pause)(?:{_ATTRIBUTES})?) ?/?>",
            r"<(?P<action>laugh|nod|smile|wink|shrug|wave|sigh|chuckle) ?/?>",
            r"(?P<raised><sup>|(?:(?<=[0-9)])|(?<=\b[a-z]))(?:\*\*| \*\* )(?=-?[0-9]))",
            r"\[(?P<tag>[^\[\]\n]{1,80})\]",
            r"<?\b(?P<address>(?:https?://|www\.)[^\s<>]{0,2000}[^\s<>.,;:!?)\]'\"*_”’»。，])>?",
            r"(?<![\w.+-])(?P<mail>[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5})",
            r"(?<![*0-9])(?P<stars>\*{1,3})(?P<starred>[^\s*](?:[^\n]{0,300}?[^\s*])??)(?P=stars)(?!\*)",
            r"(?<!\w)(?P<bars>_{1,3})(?P<barred>[^\s_](?:[^\n]{0,300}?[^\s_])??)(?P=bars)(?!\w)",
            r"~~(?P<struck>[^~\n]{1,300})~~",
            rf"(?P<emoji>[{_PICTURE}][{_PICTURE}{_JOINED}]*|(?<!\S)(?:[:;]-?\)|:-?[(D])(?![^\s.!])"
            r"|(?<![^\s!.])(?<!\b[b-z0-9] )(?<!\b(?:is|be) )(?<!\bare )<3(?=!|\s*$))",
            r"(?P<times>(?<=[0-9]) ?\* ?(?=[0-9])|(?:(?<=[0-9)])|(?<=\b[a-z])) \* (?=[\w(-]))",
            rf"(?P<parting>(?!{_MINUS})(?:\||[→⇒←↔•·]|(?<!\S)(?:[-=]>|-{{1,3}})(?!\S)))",
            rf"(?P<noise>\*+|`+|~~|(?<!\w)_+|_+(?!\w)|{_MARKUP}|[{_JOINED[:2]}\u20e3\u200b\ufeff])",
            r"&(?P<entity>amp|lt|gt|quot|nbsp|#39);",
        )
    )
)
"""One named group tells which kind matched."""

OPENER = re.compile(
    r"<!--|<[a-z][\w:-]*\s+[\w:-]+ ?=|[\[`]|\]\(|~~|(?<![*0-9])\*+(?=[^\s*])|(?<!\w)_+(?=[^\s_])"
)
"""What may be the start of a construct whose end has not come yet."""

BLOCK = re.compile(
    r"[ \t]*(?:>(?!=|[$€£]?[0-9])[ \t]*)*(?:(?P<heading>#{1,6})[ \t]+)?"
    r"(?:(?P<bullet>[-*+•‣◦])[ \t]+(?:\[[ xX]\][ \t]+)?|(?P<bold>\*\*)?(?P<number>[0-9]{1,2})[.)][ \t]+)?"
)
"""What opens a line."""

FENCE = re.compile(r"[ \t]*(```|~~~)[^`\n]*(?:\n|$)")
RULER = re.compile(r"[-=*_|:+ \t]*")

_WRAPPED_LINE_CHARS = 60


def han_range(text: str) -> str:
    """`HAN` for a pattern that will search this text. The whole range takes milliseconds to compile."""
    return HAN if max(text, default="") >= HAN[0] else HAN[0]


def is_wrapped(line: str, following: str) -> bool:
    """Whether the sentence on `line` runs on to the next, which starts with the sign `following`."""
    if not following.isalpha() or line.lstrip()[:1] in ("", "#", "|"):
        return False
    opening = BLOCK.match(line)
    listed = bool(opening and (opening["bullet"] or opening["number"]))
    return following.islower() or (len(line) >= _WRAPPED_LINE_CHARS and not listed)
