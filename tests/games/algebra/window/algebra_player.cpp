#include "games/algebra/window/algebra_player.h"

#include "games/algebra/words/play_words.h"

namespace numberyard::test {

using namespace algebra;

void AlgebraPlayer::openLevels() {
    m_app.press("game-algebra");
    if (m_app.shows("closeHelp"))
        m_app.press("closeHelp");
    m_app.input() == Input::Keyboard ? m_app.hands().type("q") : m_app.hit("continue");
    m_app.advance(500);
}

void AlgebraPlayer::playOwn(const QString& equation) {
    m_app.press("ownEquations");
    m_app.press("addEquation");
    m_app.hands().type(equation);
    m_app.press("accept");
    m_app.press("closeSheet");
    m_app.press("playSet");
}

void AlgebraPlayer::openChapter(Chapter chapter) {
    if (m_app.shows("chapters"))
        m_app.press("chapters");
    m_app.press("chapter-" + snapshot::textOf(chapter));
}

void AlgebraPlayer::followCue() {
    const QString key = cuedKey();
    key.isEmpty() ? take(cuedSymbol()) : m_app.press(key);
}

QPointF AlgebraPlayer::cuedSpot() {
    const QString key = cuedKey();
    return key.isEmpty() ? find(cuedSymbol().front()) : boundsOf(m_app.item(key)).center();
}

QString AlgebraPlayer::cuedKey() const {
    const QList<RouteKey> keys = model().route()->keys();
    const auto key = std::ranges::find(keys, round().cue(), &RouteKey::action);
    return key == keys.end() ? QString() : key->name;
}

QString AlgebraPlayer::cuedSymbol() const {
    const auto place = static_cast<qsizetype>(round().symbols().find(round().cue().symbol));
    return model().rain()->property("symbols").toStringList().at(place);
}

void AlgebraPlayer::reach(Course::Stage stage) {
    for (int touches = 0; state().course.stage != stage; ++touches) {
        if (touches > 80 || round().isSolved())
            throw std::runtime_error("the stage cannot be reached");
        followCue();
    }
}

QString AlgebraPlayer::missing() const {
    QString symbols;
    for (std::size_t index = 0; index < state().marks.size(); ++index) {
        if (isMissing(state().marks[index]))
            symbols += printed(round().wanted().text.substr(index, 1), letterOf(round()));
    }
    return symbols;
}

QString AlgebraPlayer::unwanted() const {
    // The move's own number is no miss either.
    const QString line = printed(round().wanted().text) + lettered(weightOf(round().wanted())) + u'×';
    return printed(rainSymbols).removeIf([&](QChar symbol) { return line.contains(symbol); });
}

const QQuickItem* AlgebraPlayer::drawn(QChar symbol) const {
    const QQuickItem* found = nullptr;
    for (const QQuickItem* drop : visibleItems(m_app.item("rain"))) {
        if (drop->objectName() == QString("symbol-") + symbol ||
            (drop->objectName() == "drop" && drop->property("symbol") == QString(symbol)))
            found = drop;
    }
    return found;
}

QPointF AlgebraPlayer::find(QChar symbol) {
    for (Millis waited = 0; !drawn(symbol); waited += 100) {
        if (waited >= 2000)
            throw std::runtime_error("the rain has no " + QString(symbol).toStdString());
        m_app.advance(100);
    }
    return boundsOf(drawn(symbol)).center();
}

void AlgebraPlayer::take(const QString& symbols) {
    for (const QChar symbol : symbols) {
        if (m_app.input() == Input::Keyboard) {
            m_app.hands().type(QString(symbol)
                                   .replace(u'−', '-')
                                   .replace(u'×', '*')
                                   .replace(u'÷', '/')
                                   .replace(u'①', '#')
                                   .replace(u'②', '#'));
        } else if (const QPointF position = find(symbol); m_app.input() == Input::Mouse) {
            m_app.hands().pressMouse(position);
            m_app.hands().releaseMouse(position);
        } else {
            m_app.tapAt(position);
        }
        m_app.advance(100);
    }
}

void AlgebraPlayer::finishLine() {
    const int row = round().row();
    if (state().mode == Mode::Write) {
        take(printed(round().wanted().text, letterOf(round())).remove(' '));
        m_app.press("check");
    }
    for (int tries = 0; round().row() == row; ++tries) {
        if (tries > 40)
            throw std::runtime_error("the line cannot be finished");
        QString symbols;
        // As far as the first that comes twice, since digits go in order.
        for (const QChar symbol : missing()) {
            if (symbols.contains(symbol))
                break;
            symbols += symbol;
        }
        if (m_app.input() != Input::Touch) {
            take(symbols);
            continue;
        }
        for (int finger = 0; finger < symbols.size(); ++finger)
            m_app.hands().land(finger, find(symbols[finger]));
        for (int finger = 0; finger < symbols.size(); ++finger)
            m_app.hands().lift(finger);
        m_app.advance(200);
    }
}

void AlgebraPlayer::solve() {
    m_app.advance(1600);
    if (round().isChoosing()) {
        reach(Course::Stage::Turning);
        followCue();
    }
    while (!round().isSolved())
        finishLine();
}

void AlgebraPlayer::awaitResults() {
    while (state().phase == Phase::Opening)
        m_app.advance(100);
    m_app.input() == Input::Keyboard ? m_app.hands().key(Qt::Key_Return) : m_app.hit("skip");
    m_app.advance(1700);
}

void AlgebraPlayer::awaitRaid() {
    for (Millis waited = 0; !state().worms.raider(); waited += 100) {
        if (waited > 150000)
            throw std::runtime_error("no worm came");
        // Each catch draws the worms towards it.
        if (waited % 3000 == 0 && missing().size() > 1)
            take(missing().left(1));
        m_app.advance(100);
    }
}

QPointF AlgebraPlayer::headOf(const Worm& worm) const {
    const QQuickItem* pen = m_app.item("worms");
    return pen->mapToScene(QPointF(worm.head.x, worm.head.y) * pen->property("unit").toReal());
}

AlgebraModel& AlgebraPlayer::model() const {
    return *static_cast<AlgebraModel*>(m_app.application().shell().game());
}

} // namespace numberyard::test
