#pragma once

#include "school/print/worksheet.h"
#include "teacher/figures/class_watch.h"
#include "teacher/figures/period.h"
#include "teacher/page_model.h"

namespace numberyard::teacher {

// Choosing what to print, and for whom. Its table is a form.
class PrintModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(numberyard::teacher::PrintModel::Kind kind READ kind WRITE setKind NOTIFY changed)
    // By Kind. Homework cards need a server.
    Q_PROPERTY(QStringList kindNames READ kindNames NOTIFY changed)

public:
    enum class Kind : quint8 { Worksheets, ParentPages, SignInCards, Certificates, HomeworkCards };
    Q_ENUM(Kind)

    PrintModel(const TeacherContext& context, ClassWatch& watch, QList<paper::Worksheet> worksheets);

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] QStringList kindNames() const;

    void setKind(Kind kind);
    Q_INVOKABLE void save();

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

private:
    // With the levels that teachers have made.
    [[nodiscard]] paper::Worksheet sheet() const;
    // The first, if the chosen one is gone.
    [[nodiscard]] Choice level() const;
    [[nodiscard]] QStringList valuesOf(const paper::Option& option) const;
    [[nodiscard]] Group group() const;
    [[nodiscard]] QList<Pupil> audience() const;
    [[nodiscard]] bool isNarrowed() const { return !group().id.isEmpty() || !m_pupils.isEmpty(); }
    [[nodiscard]] QList<Card> papers() const;
    [[nodiscard]] QList<Row> sheetRows() const;
    [[nodiscard]] QList<Row> earnerRows() const;
    [[nodiscard]] bool earns(const Pupil& pupil) const;
    [[nodiscard]] Period& period() { return m_kind == Kind::Certificates ? m_earning : m_reporting; }

    void chooseSheet();
    void chooseLevel();
    void chooseOption(const QString& key);
    void chooseAudience();
    void choosePupils();
    [[nodiscard]] QList<Row> cardRows() const;
    void askToWithdraw(const Pupil& pupil);
    void askWhoGetsCards(const QString& title, const QString& stem);
    void saveCards(const QString& title, const QString& stem, const QList<Pupil>& pupils);
    void saveCertificates(const QString& title, const QString& stem);

    ClassWatch& m_watch;
    QList<paper::Worksheet> m_worksheets;
    Kind m_kind = Kind::Worksheets;
    qsizetype m_sheet = 0;
    QString m_level;
    LessonChoices m_choices;
    // With neither, it is for the whole class.
    QString m_group;
    QStringList m_pupils;
    Period m_reporting;
    Period m_earning;
};

} // namespace numberyard::teacher
