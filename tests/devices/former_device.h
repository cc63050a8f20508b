#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

namespace numberyard::test {

// Writes records as the first release did, so that tests can make its mistakes.
class FormerDevice {
public:
    explicit FormerDevice(QString device);

    // Format 2 made these two from a class's first name and from a school id. With no id, a pupil's is
    // random.
    static QString classId(const QString& name);
    static QString pupilId(const QString& schoolId);

    // Each row is "given,family,id". Returns the pupils' ids.
    QStringList import(const QString& className, const QStringList& rows);
    void edit(const QString& subject, const QString& field, const QString& value);
    // A round of `3 + ? = 10`, on a day counted from 1970. Returns its id.
    QString play(const QString& pupil, int times, bool right, int day);
    void reassign(const QString& round, const QString& pupil);
    void erase(const QString& subject);
    void merge(const FormerDevice& other);

    // A copy of the file as it is now.
    [[nodiscard]] QString save();

private:
    void run(const QString& sql, const QVariantList& values = {});
    // Returns the row's id.
    QString append(const QString& table, const QVariantList& columns, const QString& suffix = {});
    void settle();

    QString m_device;
    QTemporaryDir m_folder;
    QString m_path;
    int m_serial = 0;
};

} // namespace numberyard::test
