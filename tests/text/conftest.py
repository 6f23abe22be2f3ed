import pytest

from greta import Agent
from greta.runtime.plain_text import document_of

ANSWERS = (
    """Great question! Here are **three** simple ways to sleep better:

1. **Keep a regular schedule.** Go to bed at the same time every day, even on weekends.
2. **Avoid screens** for about an hour before bed, because blue light delays sleep.
3. **Keep your room cool**, dark, and quiet.

If that doesn't help, maybe talk to Dr. Lee, or see https://www.example.org/tips?x=1. Any questions? 😊""",
    """## Python vs. JavaScript

Both are excellent languages, but they shine in different places.

- **Python** is easy to read, and has a huge ecosystem for data & science.
- **JavaScript** runs everywhere: browsers, servers and phones

| Language | Speed |
|---|---|
| Python | slower |

```bash
python --version. Or, better, not.
```

In short, I'd recommend Python first. However, it depends on what you want to build. Good luck! 🚀""",
    """[sympathy] I'm sorry to hear that your order hasn't arrived. Don't worry, we can fix this together.

Your parcel left two days ago, and it should reach you *tomorrow, at last*. [pause] You have these options:

* a full refund of $1,024.50
* [gesture:wave] a replacement, sent [look:away] right now
* a voucher [shoulder:shrug] for your next order [laugh]

You can read more in [our help, pages. Really](https://example.com/a_(b)). [nod] Anything else? [wink]""",
)


@pytest.fixture(scope="session")
def answers():
    return ANSWERS


@pytest.fixture(scope="session")
def character():
    return Agent()._preparer.character


@pytest.fixture(scope="session")
def meanings(character):
    """Each intention's key, with the words that it covers."""

    def find(text, character=character, **options):
        document = document_of(text, character, **options)
        speech = document.speeches[0]
        places = {mark.name: mark.position for mark in speech.marks}
        return [
            (i.key, speech.text[places[i.sync["start"].point] : places[i.sync["end"].point]].strip())
            for i in document.intentions
            if i.tag != "tone"
        ]

    return find
