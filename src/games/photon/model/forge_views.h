#pragma once

#include "games/photon/model/bench_model.h"
#include "games/photon/rules/forge/shine.h"

// How a level with a tray is drawn.
namespace numberyard::photon {

// A kind of piece in a tray, or in the Workshop's palette.
struct TrayCard {
    Q_GADGET
    QML_VALUE_TYPE(trayCard)
    Q_PROPERTY(numberyard::photon::PieceView piece MEMBER piece CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(int left MEMBER left CONSTANT)

public:
    PieceView piece;
    QString name;
    int left = 0;
};

// As it is in a tray.
PieceView viewOf(const forge::Part& part, bool numbered);
QList<TrayCard> trayOf(const forge::Layout& layout, const forge::Board& board);
Tableau tableauOf(const forge::Layout& layout, const forge::Board& board, const forge::Shine& shine);
// In the campaign's letters, for a small map.
QStringList mapOf(const std::string& layout);

} // namespace numberyard::photon
