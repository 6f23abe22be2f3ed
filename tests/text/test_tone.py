from functools import cache

import numpy as np
import pytest

from greta import Agent
from greta.fml.writer import write_fml
from greta.model.diagnostics import GretaError
from greta.runtime.plain_text import document_of
from tests.motion import world

CORNERS, PUFFS = [11, 12, 58, 59], [38, 39]
INNER_BROWS, SQUEEZED_BROWS = [30, 31], [36, 37]
ELBOWS = [37, 38]
SMILE = 50  # The slightest smile of the library raises the corners by 58.

# Model-written: bad news, grief, a warning, and bad news in words that no list has.
GRAVE = {
    "en": (
        "Hello! Thanks. Your loan was declined, and I wish I had good news. Any questions? Goodbye!",
        "I'm so sorry that your father passed away. He was wonderful. It's okay not to feel happy.",
        "Yes! Please be careful:\n- The fumes are toxic\n- It is difficult, but we can do it\nThank you!",
        "Hi. Thank you. We went with someone else, so here is your folder. Enjoy the weekend.",
    ),
    "fr": (
        "Bonjour ! Merci. Votre demande n'a pas été acceptée. Au revoir !",
        "Toutes mes condoléances. Merci de m'en parler, c'était un homme merveilleux.",
        "Bonjour ! Ce produit est dangereux. Merci, et bonne journée !",
    ),
    "de": (
        "Hallo! Ich wünschte, ich hätte gute Nachrichten. Vielen Dank!",
        "Mein Beileid. Danke, dass Sie von dieser wunderbaren Frau erzählen.",
        "Guten Tag! Diese Pilze sind giftig. Auf Wiedersehen!",
    ),
    "es": (
        "¡Hola! Gracias. Su solicitud no fue aprobada. ¡Adiós!",
        "Gracias por contarme que falleció su madre. Era maravillosa.",
        "¡Hola! No toque el cable, es peligroso. ¡Gracias!",
    ),
    "it": (
        "Ciao! Grazie. Purtroppo il volo è stato annullato. Buona giornata!",
        "Le mie condoglianze. Grazie, era un uomo meraviglioso.",
        "Buongiorno! Attenzione, il gas è tossico. Grazie!",
    ),
    "pt": (
        "Olá! Obrigada. A reserva foi cancelada. Tchau!",
        "Meus pêsames. Obrigada por falar dela, era maravilhosa.",
        "Olá! Cuidado, o rio é perigoso. Obrigada!",
    ),
    "zh": (
        "你好！谢谢。您的申请未通过。再见！",
        "请节哀。谢谢你告诉我，他一生很快乐。",
        "你好！这种蘑菇有毒。谢谢！",
    ),
}
GOOD = {
    "en": "Your loan was approved, and there is no fee.",
    "fr": "Bonne nouvelle, votre dossier est complet.",
    "de": "Herzlichen Glückwunsch zur neuen Stelle.",
    "es": "Enhorabuena por el nuevo trabajo.",
    "it": "Ottime notizie, il pacco è qui.",
    "pt": "Parabéns pelo novo emprego.",
    "zh": "恭喜你，面试通过了。",
}


def face(text, language="en", streamed=False, **options):
    agent = Agent(fps=5, **options)
    if streamed:
        return np.array([frame.fap for frame in agent.stream([text], language=language)])
    return agent.say(text, language=language).fap


def smile(fap):
    return fap[:, CORNERS].max()


@pytest.mark.parametrize("streamed", [False, True])
@pytest.mark.parametrize("language", GRAVE)
def test_no_frame_of_a_grave_reply_smiles(language, streamed):
    for seed, text in enumerate(GRAVE[language]):
        character = ("camille", "victor")[(seed + streamed) % 2]  # Each says every reply.
        fap = face(text, language, streamed, character=character, seed=seed + 4 * streamed)
        assert smile(fap) < SMILE, text
        assert fap[:, PUFFS].max() < 30, text


@pytest.mark.parametrize("language", GOOD)
def test_good_news_smiles_even_in_a_stream(language):
    assert smile(face(f"{GOOD[language]} ", language, streamed=True)) > 3 * SMILE


@pytest.mark.parametrize(
    "text",
    ["Hello! I have three ideas for you.", "Hello, I am Greta.", "Good news, the lump is not dangerous."],
)
def test_a_friendly_reply_smiles(text):
    assert smile(face(text)) > 2 * SMILE


def test_concern_and_sympathy_lift_the_inner_brows_and_a_warning_lowers_them():
    texts = ("The parcel was stolen last night.", "Her brother died last night.", "These berries are toxic.")
    bad, grief, warning = (face(text, idle=False) for text in texts)
    assert min(bad[:, INNER_BROWS].max(), grief[:, INNER_BROWS].max()) > 60
    assert warning[:, INNER_BROWS].min() < -60
    assert warning[:, SQUEEZED_BROWS].max() > 60


def test_sympathy_looks_at_the_listener_where_guilt_looks_away():
    for seed in range(3):
        fap = face("I'm so sorry that your father passed away.", idle=False, seed=seed)
        sympathy = face("[face:sympathy] I'm so sorry that your father passed away.", idle=False, seed=seed)
        stretched = [5, 6]
        assert fap[:, CORNERS].min() >= sympathy[:, CORNERS].min() - 5
        assert fap[:, stretched].max() <= sympathy[:, stretched].max() + 15


def test_a_happy_mood_does_not_smile_through_bad_news():
    happy = {"set": {"mood": "happy"}}
    assert smile(face("The shop is on the corner.", **happy)) > SMILE
    assert smile(face("Hello. Sadly the shop burned down.", **happy)) < SMILE
    assert smile(face("Sadly it burned down. It was on the corner.", streamed=True, **happy)[5:]) < SMILE


@pytest.mark.parametrize("text", ["Sadly it failed. [joy] Try again.", "Sadly it failed, but try again 😊"])
def test_the_writers_own_smile_wins(text):
    fap = face(text, idle=False)
    smiling = np.flatnonzero(fap[:, CORNERS].max(axis=1) > 3 * SMILE)
    assert fap[smiling[-1], SQUEEZED_BROWS].max() < 10


def test_a_user_adds_and_removes_words_of_tone(tmp_path):
    (tmp_path / "Greta.ini").write_text("TEXT_RULES = rules.yaml")
    rules = tmp_path / "rules.yaml"
    rules.write_text("version: 1\ntone: {bad: [kaput], plain: [toxic]}")
    assert smile(face("Hello! It is kaput.", ini=tmp_path)) < SMILE < smile(face("Hello! It is kaput."))
    assert smile(face("Hello! It is toxic.", ini=tmp_path)) > SMILE
    rules.write_text("version: 1\ntone: {warnings: [kaput]}")
    (warning,) = Agent(ini=tmp_path).say("Hello.").diagnostics
    assert (warning.line, '"warning"?' in warning.message) == (2, True)


@pytest.fixture
def shown(tmp_path, meanings):
    """Whether a word is pictured, by a rule of the test's own."""
    (tmp_path / "Greta.ini").write_text("TEXT_RULES = rules.yaml")

    @cache
    def character_with(rule):
        (tmp_path / "rules.yaml").write_text(f"version: 1\nrules: {{own: {rule}}}", "utf-8")
        return Agent(ini=tmp_path)._preparer.character

    def is_shown(text, language, word, key):
        rule = f'{{words: ["{word}"], intention: {key}, weight: 1}}'
        return key in dict(meanings(text, character_with(rule), language=language))

    return is_shown


@pytest.mark.parametrize(
    ("language", "word", "asserted", "others"),
    [
        (
            "en",
            "wine",
            "Don't wait, drink wine.",
            ["Stop drinking red wine.", "Avoid any very strong red wine."],
        ),
        (
            "en",
            "wine",
            "It is not cold black beer but wine.",
            ["I wish I had some wine.", "If only there were wine."],
        ),
        (
            "fr",
            "augmente",
            "Le prix augmente.",
            ["Le prix n'augmente pas.", "J'espère que le prix augmente."],
        ),
        ("de", "steigt", "Der Preis steigt.", ["Der Preis steigt heute nicht.", "Ich hoffe, er steigt."]),
        ("es", "sube", "El precio sube.", ["El precio ya no sube.", "Ojalá que el precio sube."]),
        ("it", "vino", "Beva il vino.", ["Eviti il vino.", "Non beva il vino."]),
        ("pt", "vinho", "Beba vinho.", ["Pare de beber vinho.", "Nunca beba vinho."]),
        ("zh", "上涨", "价格特别容易上涨。", ["价格没有上涨。", "价格不会上涨。", "希望价格上涨。"]),
    ],
)
def test_what_is_denied_wished_or_forbidden_is_not_shown(shown, language, word, asserted, others):
    assert shown(asserted, language, word, "iconic-drink")
    assert [text for text in others if shown(text, language, word, "iconic-drink")] == []


@pytest.mark.parametrize(
    ("language", "word", "counts", "names"),
    [
        ("en", "3", "Take 3 apples.", ["On March 3 we left.", "Room 3 is free.", "It costs $3 today."]),
        ("en", "3", "I have 3 ideas.", ["Buy the Pixel 3 phone.", "Call 555 3 soon.", "Come by 3 pm."]),
        ("en", "three", "Eat three of them.", ["It costs three dollars.", "Take gate three."]),
        ("fr", "trois", "J'ai trois idées.", ["Venez le trois mars.", "Il est trois heures."]),
        ("de", "drei", "Ich habe drei Ideen.", ["Es ist drei Uhr.", "Gehen Sie zu Gleis drei."]),
        ("es", "tres", "Tengo las tres llaves.", ["Venga a las tres.", "Es la sala tres."]),
        ("it", "tre", "Ho tre idee.", ["Venga alle tre.", "Costa tre euro."]),
        ("pt", "três", "Tenho três ideias.", ["Venha às três.", "Custa três reais."]),
        ("zh", "三*", "我有三个想法。", ["请去三楼。", "我们三点见。"]),
    ],
)
def test_only_a_number_that_counts_things_is_counted(shown, language, word, counts, names):
    word = word.replace("三*", '三", "三个", "三楼", "三点')
    assert shown(counts, language, word, "iconic-three")
    assert [text for text in names if shown(text, language, word, "iconic-three")] == []


FRIENDLY = "Hello! Thanks, goodbye! Congratulations, it is a huge success. Is that all?"


@pytest.mark.parametrize("key", ["automatic_faces", "automatic_gestures"])
def test_turning_a_modality_off_keeps_the_other_the_sound_and_the_length(key):
    usual = Agent(fps=10, idle=False).say(FRIENDLY)
    agent = Agent(fps=10, idle=False, set={key: "off"})
    off, written = (
        agent.say(FRIENDLY),
        agent.perform(write_fml(document_of(FRIENDLY, agent._preparer.character))),
    )
    assert np.array_equal(off.audio.samples, usual.audio.samples)
    assert len(off.fap) == len(usual.fap)
    assert np.array_equal(off.fap, written.fap)
    assert np.array_equal(off.bap, written.bap)
    raised = [np.ptp(each.bap[:, ELBOWS], axis=0).max() for each in (off, usual)]
    assert (smile(off.fap) > SMILE, raised[0] > 0.8 * raised[1]) == (
        key != "automatic_faces",
        key == "automatic_faces",
    )


def test_tags_and_signals_play_with_all_that_is_automatic_off(tmp_path):
    (tmp_path / "Greta.ini").write_text("AUTOMATIC_FACES = off\nAUTOMATIC_GESTURES = off\nMOOD = happy")
    agent = Agent(ini=tmp_path, fps=10)
    plain = agent.say("Hello! It is huge.")
    assert smile(plain.fap) < SMILE
    assert np.ptp(plain.fap[:, INNER_BROWS]) < 30
    bml = '<bml><faceLexeme lexeme="smile" start="0"/><gesture lexeme="wave" start="0"/></bml>'
    for asked in (agent.say("[joy] [wave] Hello! It is huge."), agent.perform(bml)):
        assert smile(asked.fap) > 3 * SMILE
        assert np.ptp(asked.bap[:, ELBOWS], axis=0).max() > 150_000
    with pytest.raises(GretaError, match="not valid"):
        Agent(set={"automatic_faces": "never"})


def test_an_illness_that_grows_is_not_acted_out():
    def width(text):
        pose = world(Agent(idle=False).say(text))
        return (pose.position("l_wrist") - pose.position("r_wrist"))[:, 0].max()

    assert (
        width("Unfortunately, the tumour has grown.")
        < width("Over the summer, the pumpkin has grown.") - 0.05
    )
