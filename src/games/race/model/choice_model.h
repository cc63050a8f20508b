#pragma once

#include "games/race/rules/settings.h"
#include "school/pupil.h"

#include <QJsonValue>
#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

#include <optional>

namespace numberyard::race {

// The facts and the pace of a race or of one lane, by their stored names, within what the class may have.
class ChoiceModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The race makes it.")
    Q_PROPERTY(QString factSet READ factSet WRITE setFactSet NOTIFY changed)
    // Those in the mix, or the one.
    Q_PROPERTY(QStringList sets READ sets NOTIFY changed)
    Q_PROPERTY(QList<int> tables READ tables NOTIFY changed)
    Q_PROPERTY(bool usesTables READ usesTables NOTIFY changed)
    Q_PROPERTY(bool keypad READ keypad NOTIFY changed)
    Q_PROPERTY(QString pace READ pace WRITE setPace NOTIFY changed)
    // Never empty, and without "mixed".
    Q_PROPERTY(QStringList offeredSets READ offeredSets CONSTANT)
    // The lines that have any of them.
    Q_PROPERTY(QStringList lines READ lines CONSTANT)
    // As many of the sets as the menu has room for, always with the one that is chosen.
    Q_PROPERTY(QStringList menuSets READ menuSets NOTIFY changed)
    // The teacher has chosen it for the class.
    Q_PROPERTY(bool paceFixed READ paceFixed CONSTANT)

public:
    explicit ChoiceModel(const SchoolClass& schoolClass);

    // What a teacher hides a set by.
    static QString offeringOf(TopicId topic);

    [[nodiscard]] const Settings& settings() const { return m_settings; }
    void choose(const Settings& wanted);

    [[nodiscard]] QString factSet() const;
    [[nodiscard]] QStringList sets() const;
    [[nodiscard]] QList<int> tables() const;
    [[nodiscard]] bool usesTables() const;
    [[nodiscard]] bool keypad() const;
    [[nodiscard]] QString pace() const;
    [[nodiscard]] QStringList offeredSets() const;
    [[nodiscard]] QStringList menuSets() const;
    [[nodiscard]] QStringList lines() const;
    [[nodiscard]] bool paceFixed() const { return m_fixedPace.has_value(); }

    void setFactSet(const QString& name);
    void setPace(const QString& name);
    // The last one stays on.
    Q_INVOKABLE void toggleSet(const QString& name);
    Q_INVOKABLE void toggleTable(int table);

    Q_INVOKABLE [[nodiscard]] static QString nameOfSet(const QString& set);
    // An Art name, or nothing for a set that is shown by its emblem.
    Q_INVOKABLE [[nodiscard]] static QString pictureOfSet(const QString& set);
    Q_INVOKABLE [[nodiscard]] static QString emblemOfSet(const QString& set);
    Q_INVOKABLE [[nodiscard]] static QString nameOfLine(const QString& line);
    Q_INVOKABLE [[nodiscard]] QStringList setsOn(const QString& line) const;
    // Of the first set that is chosen.
    Q_INVOKABLE [[nodiscard]] QString firstLine() const;
    Q_INVOKABLE [[nodiscard]] static QString nameOfPace(const QString& pace);
    // For a question of middling difficulty.
    Q_INVOKABLE [[nodiscard]] static double secondsAt(const QString& pace);

signals:
    void changed();

protected:
    // A value that the setting cannot take is ignored.
    void chooseOne(const QString& setting, const QJsonValue& value);

private:
    std::vector<TopicId> m_offered;
    std::optional<PaceName> m_fixedPace;
    Settings m_settings;
};

} // namespace numberyard::race
