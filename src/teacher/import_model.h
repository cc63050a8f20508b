#pragma once

#include "roster/pupils.h"
#include "teacher/desk.h"

namespace numberyard::teacher {

// A class list on its way in. Nothing is kept until the teacher has seen it and agreed.
class ImportModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(bool previewing READ isPreviewing NOTIFY changed)
    // Each has the given name as its text, and the family name as its detail.
    Q_PROPERTY(QList<numberyard::Card> pupils READ pupils NOTIFY changed)
    // How many of them the class does not have.
    Q_PROPERTY(int newcomers READ newcomers NOTIFY changed)
    Q_PROPERTY(QString givenColumn READ givenColumn NOTIFY changed)
    Q_PROPERTY(QString familyColumn READ familyColumn NOTIFY changed)
    Q_PROPERTY(bool swappable READ isSwappable NOTIFY changed)
    // Which of the classes in the list to take; empty unless it has several.
    Q_PROPERTY(QString part READ part NOTIFY changed)
    Q_PROPERTY(QString className MEMBER m_className NOTIFY changed)

public:
    explicit ImportModel(const Desk& desk) : m_desk(desk), m_reader(desk.executor) {}

    [[nodiscard]] bool isPreviewing() const { return !m_table.isEmpty(); }
    [[nodiscard]] QList<Card> pupils() const;
    [[nodiscard]] int newcomers() const;
    [[nodiscard]] QString givenColumn() const { return titleOf(m_columns.given); }
    [[nodiscard]] QString familyColumn() const { return titleOf(m_columns.family); }
    [[nodiscard]] bool isSwappable() const { return m_columns.family >= 0; }
    [[nodiscard]] QString part() const;

    // Asks whether to paste or to open a file.
    Q_INVOKABLE void begin();
    Q_INVOKABLE void chooseColumn(bool family);
    Q_INVOKABLE void swapColumns();
    Q_INVOKABLE void choosePart();
    Q_INVOKABLE void chooseClass();
    Q_INVOKABLE void accept();
    Q_INVOKABLE void cancel();

signals:
    void changed();

private:
    struct Reading {
        roster::Table table;
        roster::Columns columns;
        QString refusal;
    };

    // Off the GUI thread.
    void read(const std::function<roster::Table()>& source);
    void preview(const Reading& reading);
    void readPupils();
    [[nodiscard]] QString titleOf(int column) const;
    [[nodiscard]] QList<Pupil> chosenPupils() const;

    const Desk& m_desk;
    roster::Table m_table;
    roster::Columns m_columns;
    QList<roster::Entry> m_entries;
    QStringList m_parts;
    // Empty for everyone.
    QString m_part;
    QString m_className;
    Worker<Reading> m_reader;
};

} // namespace numberyard::teacher
