#include "support/algebra_player.h"

#include "games/algebra/words/play_words.h"

namespace numberyard::test {

using namespace algebra;

void AlgebraPlayer::openLevels() {
    m_rig.press("game-algebra");
    if (m_rig.shows("closeHelp"))
        m_rig.press("closeHelp");
    m_rig.input() == Input::Keyboard ? m_rig.hands().type("q") : m_rig.hit("continue");
    m_rig.advance(500);
}

void AlgebraPlayer::playOwn(const QString& equation) {
    m_rig.press("ownEquations");
    m_rig.press("addEquation");
    m_rig.hands().type(equation);
    m_rig.press("accept");
    m_rig.press("closeSheet");
    m_rig.press("playSet");
}

QString AlgebraPlayer::missing() const {
    QString symbols;
    for (std::size_t index = 0; index < state().marks.size(); ++index) {
        if (isMissing(state().marks[index]))
            symbols += printed(round().wanted().text.substr(index, 1));
    }
    return symbols;
}

QString AlgebraPlayer::unwanted() const {
    // The move's own number is no miss either.
    const QString line = printed(round().wanted().text) + weightOf(round().wanted()) + u'×';
    return printed(rainSymbols).removeIf([&](QChar symbol) { return line.contains(symbol); });
}

const QQuickItem* AlgebraPlayer::drawn(QChar symbol) const {
    const QQuickItem* found = nullptr;
    for (const QQuickItem* drop : visibleItems(m_rig.item("rain"))) {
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
        m_rig.advance(100);
    }
    return boundsOf(drawn(symbol)).center();
}

void AlgebraPlayer::take(const QString& symbols) {
    for (const QChar symbol : symbols) {
        if (m_rig.input() == Input::Keyboard) {
            m_rig.hands().type(QString(symbol).replace(u'−', '-').replace(u'×', '*').replace(u'÷', '/'));
        } else if (const QPointF position = find(symbol); m_rig.input() == Input::Mouse) {
            m_rig.hands().pressMouse(position);
            m_rig.hands().releaseMouse(position);
        } else {
            m_rig.tapAt(position);
        }
        m_rig.advance(100);
    }
}

void AlgebraPlayer::finishLine() {
    const int row = round().row();
    if (state().mode == Mode::Write) {
        take(printed(round().wanted().text).remove(' '));
        m_rig.press("check");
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
        if (m_rig.input() != Input::Touch) {
            take(symbols);
            continue;
        }
        for (int finger = 0; finger < symbols.size(); ++finger)
            m_rig.hands().land(finger, find(symbols[finger]));
        for (int finger = 0; finger < symbols.size(); ++finger)
            m_rig.hands().lift(finger);
        m_rig.advance(200);
    }
}

void AlgebraPlayer::solve() {
    m_rig.advance(1600);
    while (!round().isSolved())
        finishLine();
}

void AlgebraPlayer::awaitResults() {
    m_rig.advance(Round::openingTime + 100);
    m_rig.input() == Input::Keyboard ? m_rig.hands().key(Qt::Key_Return) : m_rig.hit("skip");
    m_rig.advance(1700);
}

void AlgebraPlayer::awaitRaid() {
    for (Millis waited = 0; !state().worms.raider(); waited += 100) {
        if (waited > 150000)
            throw std::runtime_error("no worm came");
        // Each catch draws the worms towards it.
        if (waited % 3000 == 0 && missing().size() > 1)
            take(missing().left(1));
        m_rig.advance(100);
    }
}

QPointF AlgebraPlayer::headOf(const Worm& worm) const {
    const QQuickItem* pen = m_rig.item("worms");
    return pen->mapToScene(QPointF(worm.head.x, worm.head.y) * pen->property("unit").toReal());
}

AlgebraModel& AlgebraPlayer::model() const {
    return *static_cast<AlgebraModel*>(m_rig.application().shell().game());
}

} // namespace numberyard::test
