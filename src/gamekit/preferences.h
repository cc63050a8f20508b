#pragma once

#include <QObject>
#include <QVariantMap>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

class SubjectRecords;

// The choices that belong to this device. Only what someone has chosen is stored, so a default, or an
// option given for one launch, never becomes permanent.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The app makes it.")
    Q_PROPERTY(bool muted READ muted WRITE setMuted NOTIFY changed)
    Q_PROPERTY(bool calm READ calm WRITE setCalm NOTIFY changed)
    Q_PROPERTY(bool lowReach READ lowReach WRITE setLowReach NOTIFY changed)
    Q_PROPERTY(bool touchFilter READ touchFilter WRITE setTouchFilter NOTIFY changed)
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed)
    // Something has been chosen that will not last unless it is kept.
    Q_PROPERTY(bool unkept READ hasPassing NOTIFY changed)

public:
    // All are keyed by property name. `forced` wins over what is stored until it is changed, and `fixed`
    // cannot be changed.
    Preferences(SubjectRecords& device, QVariantMap defaults, QVariantMap forced, QVariantMap fixed);

    Q_INVOKABLE [[nodiscard]] bool isFixed(const QString& name) const { return m_fixed.contains(name); }

    // While it is on, a choice lasts only until dropPassing(), unless keepPassing() comes first.
    void setPassing(bool on) { m_choicesPass = on; }
    [[nodiscard]] bool hasPassing() const { return !m_passing.isEmpty(); }
    void dropPassing();
    Q_INVOKABLE void keepPassing();

    [[nodiscard]] bool muted() const { return value("muted").toBool(); }
    [[nodiscard]] bool calm() const { return value("calm").toBool(); }
    [[nodiscard]] bool lowReach() const { return value("lowReach").toBool(); }
    [[nodiscard]] bool touchFilter() const { return value("touchFilter").toBool(); }
    [[nodiscard]] QString language() const { return value("language").toString(); }

    void setMuted(bool muted) { choose("muted", muted); }
    void setCalm(bool calm) { choose("calm", calm); }
    void setLowReach(bool lowReach) { choose("lowReach", lowReach); }
    void setTouchFilter(bool touchFilter) { choose("touchFilter", touchFilter); }
    void setLanguage(const QString& language) { choose("language", language); }

signals:
    void changed();

private:
    [[nodiscard]] QVariant value(const char* name) const;
    void choose(const char* name, const QVariant& value);

    SubjectRecords& m_device;
    QVariantMap m_defaults;
    QVariantMap m_chosen;
    QVariantMap m_forced;
    QVariantMap m_fixed;
    QVariantMap m_passing;
    bool m_choicesPass = false;
};

} // namespace numberyard
