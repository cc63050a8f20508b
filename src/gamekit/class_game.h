#pragma once

#include "gamekit/descriptor.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

// The two halves of a game that a class plays together. They speak in JSON of their own, and each word says
// how things stand rather than what has changed. So one that is lost, late or repeated does no harm, and a
// latecomer needs only the latest.
namespace numberyard {

class BoardGame : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The live view makes it.")

public:
    // The report is empty until the pupil's device has opened the game. It may be anything at all.
    virtual void hear(const QString& pupil, const QJsonObject& report) = 0;
    // Whether this device may play as the pupil. `all` are those signed in as them, the last touched first.
    virtual bool admits(const QString& /*pupil*/, const QString& /*device*/, const QStringList& /*all*/) {
        return true;
    }
    // Their device has gone, for now.
    virtual void miss(const QString& pupil) = 0;
    // All that this pupil's device may know.
    [[nodiscard]] virtual QJsonObject partFor(const QString& pupil) const = 0;
    // While the teacher has everyone's eyes.
    virtual void setHeld(bool held) = 0;

signals:
    // The parts are sent every second anyway. This is for a change that should not wait. With no pupils
    // named, it is for all.
    void partsChanged(const QStringList& pupils = {});
};

class SeatGame : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")

public:
    virtual void follow(const QJsonObject& part) = 0;
    [[nodiscard]] virtual QJsonObject report() const = 0;
    virtual void setHeld(bool held) = 0;

    // As in GameModel.
    Q_INVOKABLE virtual void typeDigit(int /*unused*/) {}
    Q_INVOKABLE virtual bool typeText(const QString& /*unused*/) { return false; }
    Q_INVOKABLE virtual bool confirmTyping() { return false; }
    Q_INVOKABLE virtual bool eraseTyping() { return false; }

signals:
    void reportChanged();
};

// For a game with one way to play together. Its views are RoomBoard.qml and RoomSeat.qml, in its QML module.
template <typename Board, typename Seat>
ClassGame classGameOf(QString id, std::function<QString()> name, QString picture, const QString& module) {
    const QString views = QStringLiteral("qrc:/qt/qml/Numberyard/%1/Room%2.qml").arg(module);
    return {std::move(id),
            std::move(name),
            std::move(picture),
            QUrl(views.arg(u"Board")),
            QUrl(views.arg(u"Seat")),
            [](const GameContext& context, const LessonChoices& lesson) {
                return std::make_unique<Board>(context, lesson);
            },
            [](const GameContext& context) { return std::make_unique<Seat>(context); }};
}

// Null if no game has it.
inline const ClassGame* classGameCalled(const QString& id, std::span<const GameDescriptor> games) {
    for (const GameDescriptor& game : games) {
        if (const auto found = std::ranges::find(game.classGames, id, &ClassGame::id);
            found != game.classGames.end())
            return &*found;
    }
    return nullptr;
}

} // namespace numberyard
