#pragma once

#include "gamekit/card.h"
#include "gamekit/descriptor.h"
#include "games/race/model/line_up.h"
#include "games/race/model/player.h"
#include "games/race/model/set_up_model.h"

namespace numberyard::race {

// One lane of the line-up: its pupil, facts and pace.
class PlaceModel : public ChoiceModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The line-up makes it.")
    Q_PROPERTY(numberyard::race::Player player READ player NOTIFY playerChanged)

public:
    using ChoiceModel::ChoiceModel;

    [[nodiscard]] const Player& player() const { return m_player; }
    void setPlayer(const Player& player);

signals:
    void playerChanged();

private:
    Player m_player;
};

// Who plays in Teams and on the Class train. Each change is remembered at once.
class LineUpModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The race makes it.")
    Q_PROPERTY(int count READ count NOTIFY changed)
    // Until it is set, it is whether the device lacks a multi-touch screen.
    Q_PROPERTY(bool turns READ turns WRITE setTurns NOTIFY changed)
    // Those who can be picked: a guest, then the class.
    Q_PROPERTY(QList<numberyard::Card> candidates READ candidates CONSTANT)

public:
    // A lane follows `setUp` in its facts and in its pace, for as long as it has not been given its own.
    LineUpModel(const GameContext& context, DocumentKey key, const SetUpModel& setUp);

    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] bool turns() const;
    [[nodiscard]] QList<Card> candidates() const;
    [[nodiscard]] std::vector<Place> places() const;
    // Of each lane's pupil.
    [[nodiscard]] QList<SharedRecords> records() const;

    // Whether answers may go under this pupil's name. They must be of the class, and if they have a picture
    // password they must be signed in, or have given it since the game was opened.
    [[nodiscard]] bool admits(const QString& pupil) const;

    Q_INVOKABLE [[nodiscard]] numberyard::race::PlaceModel* place(int lane) const;

    // A pupil who has another lane leaves it to whoever had this one. One who is not yet admitted is asked
    // for their password first.
    Q_INVOKABLE void seat(int lane, const QString& pupil);
    Q_INVOKABLE void addLane();
    Q_INVOKABLE void removeLane(int lane);
    void setTurns(bool on);

signals:
    void changed();

private:
    void follow(const Settings& setUp);
    void keep();

    GameRecords m_records;
    DocumentKey m_key;
    QList<Pupil> m_classmates;
    QStringList m_admitted;
    decltype(GameContext::askPassword) m_askPassword;
    Settings m_followed;
    // Always the most that there can be, so that the view never holds one that has gone.
    QList<PlaceModel*> m_places;
    int m_count = 0;
    Turns m_turns = Turns::Automatic;
};

} // namespace numberyard::race
