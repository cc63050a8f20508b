#pragma once

#include "learning/ledger.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::teacher {

// Some of one pupil's answers: those that agree with all that is given here.
struct AnswerQuery {
    QString title;
    QString round = {};
    std::optional<TopicId> topic = {};
    // As Question::item() gives it.
    std::string item = {};
    Dates dates = {};
};

// Which of the desk's pages is open, and whose page lies over it.
class Navigation : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(Page page READ page WRITE go NOTIFY changed)
    // Empty unless a pupil's page is open.
    Q_PROPERTY(QString pupil READ pupil NOTIFY changed)
    // A cover teacher has the plan alone, and can change nothing.
    Q_PROPERTY(bool covering READ isCovering CONSTANT)

public:
    enum class Page : quint8 { Today, Class, Curriculum, Progress, Plan, Pupils, Room, Games, Print, Data };
    Q_ENUM(Page)

    Navigation(Page first, bool covering) : m_page(covering ? Page::Plan : first), m_covering(covering) {}

    [[nodiscard]] Page page() const { return m_page; }
    [[nodiscard]] QString pupil() const { return m_pupil; }
    [[nodiscard]] bool isCovering() const { return m_covering; }

    void go(Page page) {
        if (m_covering)
            return;
        m_page = page;
        m_pupil.clear();
        emit changed();
    }

    // With a query, it opens at those answers.
    void openPupil(const QString& id, const std::optional<AnswerQuery>& query = {}) {
        if (m_covering)
            return;
        m_pupil = id;
        emit pupilOpened(query);
        emit changed();
    }

signals:
    void changed();
    void pupilOpened(const std::optional<numberyard::teacher::AnswerQuery>& query);

private:
    Page m_page;
    bool m_covering;
    QString m_pupil;
};

} // namespace numberyard::teacher
