#pragma once

#include "teacher/import_preview.h"
#include "teacher/page_model.h"

namespace numberyard::teacher {

// A class list on its way in. Nothing is kept until the teacher has seen it and agreed.
class ImportModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(bool previewing READ isPreviewing NOTIFY previewingChanged)
    // How many pupils would be imported.
    Q_PROPERTY(int listed MEMBER m_listed NOTIFY changed)
    // How many would join, move and leave, and how many rows are left out.
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    // What becomes of those who are not on the list. Empty if there are none.
    Q_PROPERTY(QString leaving READ leaving NOTIFY changed)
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
    explicit ImportModel(const TeacherContext& context) : PageModel(context), m_reader(context.executor) {}

    [[nodiscard]] bool isPreviewing() const { return !m_source.sheets.isEmpty(); }
    [[nodiscard]] QString leaving() const;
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
    Q_INVOKABLE void chooseLeaving();
    Q_INVOKABLE void choosePart();
    Q_INVOKABLE void chooseClass();
    Q_INVOKABLE void accept();
    // Drops the list.
    bool back() override;

signals:
    void previewingChanged();

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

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
    // Brings back the row, or the sheet, with this key, or leaves it out.
    void toggle(const QString& key);
    void enrol();
    // Works out what the list would do, with the movers that only their names give away.
    void plan();
    // Who is shown as not on the list, and who of them leaves.
    [[nodiscard]] QList<Enrolment::Leaver> missing() const;
    [[nodiscard]] QList<Enrolment::Leaver> leavers() const;
    [[nodiscard]] QList<Card> leavingChoices() const;
    [[nodiscard]] QString titleOf(int column) const;
    [[nodiscard]] bool isChosen(const roster::Row& row) const;
    [[nodiscard]] QList<Listed> chosenPupils() const;

    QByteArray m_bytes;
    roster::Source m_source;
    roster::Columns m_columns;
    roster::Listing m_listing;
    ImportPreview m_preview;
    QList<Listed> m_list;
    Enrolment m_enrolment;
    // By place in the list, and the ids of those whom the teacher says it is not.
    QHash<qsizetype, Enrolment::Leaver> m_likely;
    QSet<QString> m_otherChildren;
    // The ids of those for whom m_leaving is overruled.
    QSet<QString> m_exceptions;
    Enrolment::Leaving m_leaving = Enrolment::Leaving::Nobody;
    QString m_summary;
    int m_listed = 0;
    int m_newcomers = 0;
    QStringList m_parts;
    // Empty for everyone.
    QString m_part;
    bool m_asOneClass = false;
    QString m_className;
    Worker<Reading> m_reader;
};

} // namespace numberyard::teacher
