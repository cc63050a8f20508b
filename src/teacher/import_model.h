#pragma once

#include "school/roster/listing.h"
#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// A class list on its way in. Nothing is kept until the teacher has seen it and agreed.
class ImportModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(bool previewing READ isPreviewing NOTIFY changed)
    // Each has the given name as its text, and as its detail the family name and any class or move.
    Q_PROPERTY(QList<numberyard::Card> pupils READ pupils NOTIFY changed)
    // The rows that give no pupil, each with its reason. Those that have been brought back are on.
    Q_PROPERTY(QList<numberyard::Card> leftOut READ leftOut NOTIFY changed)
    // How many of the pupils are new to the school.
    Q_PROPERTY(int newcomers MEMBER m_newcomers NOTIFY changed)
    // What had to be guessed, in sentences.
    Q_PROPERTY(QString doubts READ doubts NOTIFY changed)
    Q_PROPERTY(QString whyNobody READ whyNobody NOTIFY changed)
    Q_PROPERTY(QString givenColumn READ givenColumn NOTIFY changed)
    Q_PROPERTY(QString familyColumn READ familyColumn NOTIFY changed)
    Q_PROPERTY(QString classColumn READ classColumn NOTIFY changed)
    Q_PROPERTY(bool swappable READ isSwappable NOTIFY changed)
    // Empty for Unicode.
    Q_PROPERTY(QString encoding READ encoding NOTIFY changed)
    // Which of the classes in the list to take; empty unless it has several.
    Q_PROPERTY(QString part READ part NOTIFY changed)
    // Each pupil goes into the class that the list gives them, and not into className.
    Q_PROPERTY(bool ownClasses READ usesOwnClasses NOTIFY changed)
    Q_PROPERTY(QString className MEMBER m_className NOTIFY changed)

public:
    explicit ImportModel(const TeacherContext& context) : m_context(context), m_reader(context.executor) {}

    [[nodiscard]] bool isPreviewing() const { return !m_source.sheets.isEmpty(); }
    [[nodiscard]] const QList<Card>& pupils() const { return m_pupils; }
    [[nodiscard]] QList<Card> leftOut() const;
    [[nodiscard]] QString doubts() const;
    [[nodiscard]] QString whyNobody() const;
    [[nodiscard]] QString encoding() const { return m_source.encoding; }
    [[nodiscard]] QString classColumn() const { return titleOf(m_columns.className); }
    [[nodiscard]] bool usesOwnClasses() const {
        return m_parts.size() > 1 && m_part.isEmpty() && !m_asOneClass;
    }
    [[nodiscard]] QString givenColumn() const { return titleOf(m_columns.given); }
    [[nodiscard]] QString familyColumn() const { return titleOf(m_columns.family); }
    [[nodiscard]] bool isSwappable() const { return m_columns.family >= 0; }
    [[nodiscard]] QString part() const;

    // Asks whether to paste or to open a file.
    Q_INVOKABLE void begin();
    Q_INVOKABLE void chooseColumn(bool family);
    Q_INVOKABLE void swapColumns();
    Q_INVOKABLE void chooseClassColumn();
    Q_INVOKABLE void chooseEncoding();
    // Brings back the row, or the sheet, with this card's key, or leaves it out.
    Q_INVOKABLE void toggle(const QString& key);
    Q_INVOKABLE void choosePart();
    Q_INVOKABLE void chooseClass();
    Q_INVOKABLE void accept();
    Q_INVOKABLE void cancel();

signals:
    void changed();

private:
    struct Reading {
        // Of a file, so that it can be read again in another encoding.
        QByteArray bytes;
        roster::Source source = {};
        roster::Columns columns = {};
        QString refusal = {};
    };

    // Off the GUI thread.
    void read(const std::function<Reading()>& source);
    void preview(const Reading& reading);
    void askColumn(const QString& title, int chosen, bool optional, const std::function<void(int)>& take);
    void readPupils();
    // After any choice.
    void refresh();
    void enrol();
    [[nodiscard]] QString titleOf(int column) const;
    [[nodiscard]] bool isChosen(const roster::Row& row) const;
    [[nodiscard]] QList<Listed> chosenPupils() const;

    const TeacherContext& m_context;
    QByteArray m_bytes;
    roster::Source m_source;
    roster::Columns m_columns;
    roster::Listing m_listing;
    QList<Card> m_pupils;
    int m_newcomers = 0;
    QStringList m_parts;
    // Empty for everyone.
    QString m_part;
    bool m_asOneClass = false;
    QString m_className;
    Worker<Reading> m_reader;
};

} // namespace numberyard::teacher
