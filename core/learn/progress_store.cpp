#include "core/learn/progress_store.h"

#include "core/game/safe_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace pasapas {

namespace {

using namespace Qt::StringLiterals;

constexpr auto progressFormat = "pasapas-progress"_L1;

QByteArray bytesOf(const Progress& progress)
{
    QJsonArray games;
    for (const Progress::Finish& game : progress.games) {
        QJsonObject saved{{u"date"_s, game.date.toString(Qt::ISODate)},
                          {u"grade"_s, QString::fromUtf8(keyOf(game.grade))},
                          {u"seconds"_s, static_cast<qint64>(game.time.count())},
                          {u"hints"_s, game.hints},
                          {u"mistakes"_s, game.mistakes},
                          {u"classic"_s, game.classic}};
        if (game.daily.isValid())
            saved["daily"_L1] = game.daily.toString(Qt::ISODate);
        games.append(saved);
    }
    QJsonObject skills;
    for (const auto& [technique, skill] : progress.skills)
        skills[QString::fromUtf8(keyOf(technique))] = QJsonObject{{u"hinted"_s, skill.hinted},
                                                                  {u"tried"_s, skill.tried},
                                                                  {u"unaided"_s, skill.unaided},
                                                                  {u"streak"_s, skill.streak}};
    const QJsonObject saved{{u"format"_s, progressFormat},
                            {u"version"_s, ProgressStore::version},
                            {u"games"_s, games},
                            {u"techniques"_s, skills},
                            {u"lessons"_s, QJsonArray::fromStringList(progress.lessons)}};
    return QJsonDocument(saved).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<Progress> progressOf(const QJsonObject& saved)
{
    bool sound = saved["format"_L1] == progressFormat && saved["version"_L1].toInt() >= 1 &&
                 saved["games"_L1].isArray() && saved["techniques"_L1].isObject() && saved["lessons"_L1].isArray();
    const auto count = [&sound](const QJsonObject& object, QLatin1String key) {
        const int value = object[key].toInt(-1);
        sound = sound && value >= 0 && value < 1'000'000'000;
        return value;
    };
    Progress progress;
    for (const auto& item : saved["games"_L1].toArray()) {
        const QJsonObject game = item.toObject();
        const auto grade = gradeWithKey(game["grade"_L1].toString().toStdString());
        const auto date = [&game](QLatin1String key) { return QDate::fromString(game[key].toString(), Qt::ISODate); };
        sound = sound && grade.has_value();
        progress.games.push_back({date("date"_L1), grade.value_or(Grade()),
                                  std::chrono::seconds(count(game, "seconds"_L1)), count(game, "hints"_L1),
                                  count(game, "mistakes"_L1), game["classic"_L1].toBool(), date("daily"_L1)});
    }
    const QJsonObject skills = saved["techniques"_L1].toObject();
    for (const QString& key : skills.keys()) {
        const QJsonObject skill = skills[key].toObject();
        const auto technique = deductionWithKey(key.toStdString());
        sound = sound && technique.has_value();
        progress.skills[technique.value_or(Technique())] = {count(skill, "hinted"_L1), count(skill, "tried"_L1),
                                                            count(skill, "unaided"_L1), count(skill, "streak"_L1)};
    }
    for (const auto& lesson : saved["lessons"_L1].toArray())
        progress.lessons << lesson.toString();
    return sound ? std::optional(progress) : std::nullopt;
}

} // namespace

Wording ProgressStore::read(bool& writable)
{
    constexpr qint64 sizeLimit = qint64{64} << 20;
    progress_ = {};
    QFile file(path_);
    if (!file.exists())
        return {};
    const QString name = QDir::toNativeSeparators(path_);
    writable = false;
    if (!file.open(QIODevice::ReadOnly))
        return [name] { return tr("Your progress cannot be read from %1, which has been left as it is.").arg(name); };
    const QByteArray bytes = file.read(std::min(file.size(), sizeLimit));
    file.close();
    const QJsonObject saved = QJsonDocument::fromJson(bytes).object();
    if (saved["format"_L1] == progressFormat && saved["version"_L1].toInt() > version)
        return [name] {
            return tr("Your progress was saved by a newer version of Pas a Pas. Nothing will be added to %1.")
                .arg(name);
        };
    const auto progress = progressOf(saved);
    const QString aside = progress ? QString() : setAside(path_);
    progress_ = progress.value_or(Progress());
    writable = aside != path_;
    if (progress)
        return {};
    return [aside] {
        return tr("The file of your progress is damaged. It has been kept as %1").arg(QDir::toNativeSeparators(aside));
    };
}

Wording ProgressStore::refresh()
{
    const QString folder = QFileInfo(path_).absolutePath();
    QLockFile lock(path_ + ".lock"_L1);
    if (!unsaved_.empty())
        QDir().mkpath(folder);
    constexpr int patience = 200;
    bool writable = unsaved_.empty() || lock.tryLock(patience) || lock.error() != QLockFile::LockFailedError;
    const bool busy = !writable;
    Wording problem = read(writable);
    for (const Change& change : unsaved_)
        change(progress_);
    if (unsaved_.empty() || !writable || busy)
        return problem;
    if (const Wording cause = replaceFile(path_, bytesOf(progress_)))
        return [folder, cause] {
            //: %1 is a folder, and %2 a sentence that gives the cause.
            return tr("Your progress could not be saved in %1. %2").arg(QDir::toNativeSeparators(folder), cause());
        };
    unsaved_.clear();
    return problem;
}

Wording ProgressStore::update(Change change)
{
    unsaved_.push_back(std::move(change));
    return refresh();
}

} // namespace pasapas
