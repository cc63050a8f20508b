#include "games/soroban/window/soroban_player.h"

namespace numberyard::test {
namespace {

constexpr Millis settleTime = 400;

QQuickItem* beadOn(QQuickItem* abacus, int place, const QString& part) {
    const auto rods = findAll(abacus, QStringLiteral("rod-%1").arg(place));
    if (rods.isEmpty())
        throw std::runtime_error("there is no such rod");
    return findAll(rods.first(), "bead-" + part).first();
}

} // namespace

QStringList answersOf(AppFixture& app) {
    return app.recorded("SELECT skill, item, given, correct, helped FROM answers ORDER BY position");
}

QStringList arrows(const AppFixture& app) {
    QStringList found;
    for (const QQuickItem* item : visibleItems(app.item("abacus"))) {
        if (item->objectName().startsWith("arrow-"))
            found << item->parentItem()->parentItem()->objectName().mid(4) + item->objectName().mid(5);
    }
    return found;
}

QString readBeads(QQuickItem* abacus) {
    abacus::Value value = 0;
    for (int place = abacus->property("rods").toInt() - 1; place >= 0; --place) {
        const QQuickItem* heaven = beadOn(abacus, place, "heaven");
        const qreal size = heaven->height();
        int digit = heaven->y() > 0.45 * size ? 5 : 0;
        for (int rank = 1; rank <= 4; ++rank) {
            const QQuickItem* earth = beadOn(abacus, place, QStringLiteral("earth%1").arg(rank));
            const qreal resting = earth->parentItem()->height() - ((5 - rank) * size);
            digit += earth->y() < resting - (0.45 * size) ? 1 : 0;
        }
        value = (10 * value) + static_cast<abacus::Value>(digit);
    }
    return QString::number(value);
}

void SorobanPlayer::openMenu() {
    m_app.press("game-soroban");
    if (m_app.shows("closeHelp"))
        m_app.press("closeHelp");
}

void SorobanPlayer::chooseRods(int rods) {
    m_app.press(m_app.shows("options") ? "options" : "looks");
    for (int now = model().setUp()->settings().rods.value; now != rods; now += now < rods ? 1 : -1)
        m_app.hit(now < rods ? "rods-more" : "rods-less");
    m_app.press("closeLooks");
}

void SorobanPlayer::openLesson(const QString& id) {
    if (m_app.shows("mode-lessons"))
        m_app.press("mode-lessons");
    m_app.press("lesson-" + id);
    if (m_app.shows("next"))
        m_app.press("next");
}

void SorobanPlayer::showSum(const QString& sum) {
    m_app.press(m_app.shows("newSum") ? "newSum" : "mode-show");
    typeOnKeys(sum);
    m_app.press("accept");
}

QString SorobanPlayer::beads() const {
    m_app.advance(settleTime);
    return readBeads(m_app.item("abacus"));
}

QQuickItem* SorobanPlayer::bead(int place, const QString& part) const {
    return beadOn(m_app.item("abacus"), place, part);
}

void SorobanPlayer::tapBead(int place, const QString& part) {
    m_app.tapAt(centreOf(place, part));
    m_app.advance(settleTime);
}

void SorobanPlayer::setBeads(abacus::Value value) {
    using namespace abacus;
    const Value now = beads().toULongLong();
    for (int place = 0; place < mostRods; ++place) {
        for (const Deck deck : decks) {
            if (activeOn(now, place, deck) == activeOn(value, place, deck))
                continue;
            const int rank = leadBetween(now, value, place, deck).rank;
            m_app.tapAt(
                centreOf(place, deck == Deck::Heaven ? "heaven" : QStringLiteral("earth%1").arg(rank + 1)));
        }
    }
    m_app.advance(settleTime);
}

void SorobanPlayer::typeOnKeys(const QString& text) {
    for (const QChar character : text) {
        if (character.isDigit())
            m_app.hit(QStringLiteral("digit-") + character);
        else if (m_app.shows("sign"))
            m_app.hit("sign");
        else
            m_app.hit(QStringList{"plus", "minus", "times", "divide", "point"}.at(
                QStringView(u"+-×÷.").indexOf(character)));
    }
}

void SorobanPlayer::followGuide() {
    for (const QQuickItem* item : visibleItems(m_app.window()->contentItem())) {
        if (item->objectName().startsWith("arrow-") || item->property("pointedAt").toBool()) {
            m_app.tapAt(boundsOf(item).center());
            m_app.advance(settleTime + 100);
            return;
        }
    }
    m_app.advance(soroban::Round::helpAfter);
}

void SorobanPlayer::finishTask() {
    for (int taps = 0; !m_app.shows("verdict"); ++taps) {
        if (taps > 120)
            throw std::runtime_error("the arrows do not finish " + round().task().id());
        followGuide();
    }
}

void SorobanPlayer::finishLesson() {
    while (model().stage() == GameModel::Stage::Playing) {
        finishTask();
        m_app.press("next");
    }
    m_app.advance(1500);
}

void SorobanPlayer::answer(abacus::Value value) {
    if (m_app.shows("digit-1"))
        typeOnKeys(QString::number(value));
    else
        setBeads(value);
    m_app.press("check");
}

QString SorobanPlayer::reckoned() const {
    const auto numberIn = [](QString text) {
        for (QChar& each : text)
            each = each.isDigit() ? QChar('0' + each.digitValue()) : each;
        return text.remove(' ').remove(QChar(0x202f)).replace(u'−', u'-').toLongLong();
    };
    if (!m_app.shows("slip")) {
        const QStringList parts = m_app.text("headline").split(' ');
        return QString::number(parts[1] == "×" ? numberIn(parts[0]) * numberIn(parts[2])
                                               : numberIn(parts[0]) / numberIn(parts[2]));
    }
    qint64 total = 0;
    for (const QQuickItem* row : findAll(m_app.item("slip"), "row"))
        total += numberIn(row->property("text").toString());
    return QString::number(total);
}

void SorobanPlayer::write(const QString& answer) {
    typeOnKeys(answer);
    m_app.press("check");
}

soroban::SorobanModel& SorobanPlayer::model() const {
    auto* model = qobject_cast<soroban::SorobanModel*>(m_app.application().shell().game());
    if (!model)
        throw std::runtime_error("the soroban is not open");
    return *model;
}

} // namespace numberyard::test
