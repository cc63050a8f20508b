#include "games/photon/window/photon_player.h"

namespace numberyard::test {

using namespace photon;

void PhotonPlayer::openMenu() {
    m_app.press("game-photon");
    if (m_app.shows("closeHelp"))
        m_app.press("closeHelp");
}

void PhotonPlayer::openLevel(int number) {
    for (const char* key : {"options", "allOpen", "closeOptions", "campaign-mode"})
        m_app.press(key);
    pressLevel(number);
}

void PhotonPlayer::pressLevel(int number) {
    m_app.tapAt(boundsOf(findAll(m_app.item("level-grid"), "level-button").at(number - 1)).center());
    m_app.advance(500);
}

void PhotonPlayer::typeCode(const QString& code) {
    for (const QChar character : code) {
        if (character.isLetterOrNumber())
            m_app.hit(QStringLiteral("key-") + character);
    }
}

QPointF PhotonPlayer::centreOf(int cell) const {
    const QQuickItem* bench = m_app.item("bench");
    const int columns = bench->property("columns").toInt();
    const int row = cell / columns;
    const qreal rim = bench->property("rim").toReal();
    return boundsOf(bench).topLeft() + QPointF(rim, rim) +
           (QPointF((cell % columns) + 0.5, row + 0.5) * bench->property("cellSize").toReal());
}

int PhotonPlayer::cellAt(int row, int column) const {
    return (row * m_app.item("bench")->property("columns").toInt()) + column;
}

Mirrors PhotonPlayer::mirrors() const {
    Mirrors mirrors;
    for (const QQuickItem* item : findAll(m_app.item("bench"), "piece-mirror")) {
        const auto piece = item->property("entry").value<PieceView>();
        mirrors.push_back({piece.cell, piece.angle < 0 ? Tilt::Slash : Tilt::Backslash});
    }
    return mirrors;
}

void PhotonPlayer::tap(int cell) {
    m_app.tapAt(centreOf(cell));
    m_app.advance(100);
}

void PhotonPlayer::place(const Mirrors& mirrors) {
    for (const Mirror& mirror : mirrors) {
        tap(mirror.cell);
        if (mirror.tilt == Tilt::Backslash)
            tap(mirror.cell);
    }
}

void PhotonPlayer::win() {
    place(Mirrors(puzzle().solution));
    awaitResults();
}

void PhotonPlayer::awaitResults() {
    for (int waits = 0; !m_app.shows("resultsMain"); ++waits) {
        if (waits > 5)
            throw std::runtime_error("the level was not won");
        m_app.advance(1000);
    }
    m_app.advance(1600);
}

PhotonModel& PhotonPlayer::model() const {
    auto* model = qobject_cast<PhotonModel*>(m_app.application().shell().game());
    if (!model)
        throw std::runtime_error("Photon Forge is not open");
    return *model;
}

} // namespace numberyard::test
