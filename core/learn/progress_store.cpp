#include "core/learn/progress_store.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QLockFile>

namespace pasapas {

namespace {

using namespace Qt::StringLiterals;

QJsonObject joinedObjects(QJsonObject unknown, const QJsonObject& known)
{
    for (auto member = known.begin(); member != known.end(); ++member)
        unknown.insert(member.key(), member.value());
    return unknown;
}

QJsonObject toJson(const Progress::Skill& skill)
{
    QJsonObject saved{{u"hinted"_s, skill.hinted},
                      {u"tried"_s, skill.tried},
                      {u"unaided"_s, skill.unaided},
                      {u"streak"_s, skill.streak}};
    for (const auto& [key, count] : {std::pair("proved"_L1, skill.proved), std::pair("interval"_L1, skill.interval)})
        if (count > 0)
            saved[key] = count;
    for (const auto& [key, puzzles] :
         {std::pair("shown-in"_L1, skill.shownIn), std::pair("missed-in"_L1, skill.missedIn)})
        if (!puzzles.isEmpty())
            saved[key] = QJsonArray::fromStringList(puzzles);
    if (skill.due.isValid())
        saved["due"_L1] = skill.due.toString(Qt::ISODate);
    return joinedObjects(skill.unknown, saved);
}

/// Takes the keys that are understood out of an object, which leaves those that are not.
struct KeyTaker {
    QJsonObject rest;
    bool sound = true;

    int count(QLatin1String key)
    {
        const int value = rest.take(key).toInt(-1);
        sound = sound && value >= 0 && value < 1'000'000'000;
        return value;
    }

    int countIfAny(QLatin1String key) { return rest.contains(key) ? count(key) : 0; }
    QStringList words(QLatin1String key) { return rest.take(key).toVariant().toStringList(); }

    QDate date(QLatin1String key)
    {
        const QDate day = QDate::fromString(rest.value(key).toString(), Qt::ISODate);
        if (day.isValid())
            rest.remove(key);
        return day;
    }
};

std::optional<Progress::Finish> finishOf(const QJsonObject& saved)
{
    KeyTaker keys{saved};
    const QJsonValue graded = keys.rest.take("grade"_L1);
    const auto grade = gradeWithKey(graded.toString().toStdString());
    const Progress::Finish finish{keys.date("date"_L1),
                                  grade,
                                  std::chrono::seconds(keys.count("seconds"_L1)),
                                  keys.count("hints"_L1),
                                  keys.count("mistakes"_L1),
                                  keys.rest.take("classic"_L1).toBool(),
                                  keys.date("daily"_L1),
                                  keys.rest.take("game"_L1).toString(),
                                  keys.words("aids"_L1),
                                  keys.rest};
    return (grade || (graded.isNull() && !finish.classic)) && keys.sound ? std::optional(finish) : std::nullopt;
}

Wording readProgress(QJsonObject saved, Progress& whole)
{
    const QJsonValue games = saved.take("games"_L1);
    const QJsonValue techniques = saved.take("techniques"_L1);
    const QJsonValue lessons = saved.take("lessons"_L1);
    if (!games.isArray() || !techniques.isObject() || !lessons.isArray())
        return StoredFile::invalid(!games.isArray() ? "games"_L1 : lessons.isArray() ? "techniques"_L1 : "lessons"_L1);

    Progress progress;
    const QJsonObject knows = saved.value("knows"_L1).isObject() ? saved.take("knows"_L1).toObject() : QJsonObject();
    for (const QString& key : knows.keys()) {
        if (const auto technique = deductionWithKey(key.toStdString()); technique && knows[key].isBool())
            progress.knows[*technique] = knows[key].toBool();
        else
            progress.unknown.knows[key] = knows[key];
    }
    progress.placed = deductionWithKey(saved.value("placed"_L1).toString().toStdString());
    if (progress.placed)
        saved.remove("placed"_L1);
    progress.unknown.keys = saved;
    for (qsizetype place = 0; const auto& game : games.toArray()) {
        if (const auto finish = finishOf(game.toObject()))
            progress.games.push_back(*finish);
        else
            progress.unknown.games[place] = game;
        ++place;
    }
    const QJsonObject skills = techniques.toObject();
    for (const QString& key : skills.keys()) {
        const auto technique = deductionWithKey(key.toStdString());
        if (!technique) {
            progress.unknown.techniques[key] = skills[key];
            continue;
        }
        KeyTaker keys{skills[key].toObject()};
        progress.skills[*technique] = {keys.count("hinted"_L1),      keys.count("tried"_L1),
                                       keys.count("unaided"_L1),     keys.count("streak"_L1),
                                       keys.countIfAny("proved"_L1), keys.words("shown-in"_L1),
                                       keys.words("missed-in"_L1),   keys.countIfAny("interval"_L1),
                                       keys.date("due"_L1),          keys.rest};
        if (!keys.sound)
            return StoredFile::invalid("techniques"_L1);
    }
    for (const auto& lesson : lessons.toArray()) {
        if (lesson.isString())
            progress.lessons << lesson.toString();
        else
            progress.unknown.lessons.append(lesson);
    }
    whole = std::move(progress);
    return {};
}

} // namespace

QByteArray ProgressStore::textOf(const Progress& progress)
{
    QJsonArray games;
    for (const Progress::Finish& game : progress.games) {
        QJsonObject saved{{u"grade"_s, game.grade ? QJsonValue(QString::fromUtf8(keyOf(*game.grade))) : QJsonValue()},
                          {u"seconds"_s, static_cast<qint64>(game.time.count())},
                          {u"hints"_s, game.hints},
                          {u"mistakes"_s, game.mistakes},
                          {u"classic"_s, game.classic}};
        for (const auto& [key, text] :
             {std::pair("date"_L1, game.date.toString(Qt::ISODate)),
              std::pair("daily"_L1, game.daily.toString(Qt::ISODate)), std::pair("game"_L1, game.game)})
            if (!text.isEmpty())
                saved[key] = text;
        if (!game.aids.isEmpty())
            saved["aids"_L1] = QJsonArray::fromStringList(game.aids);
        games.append(joinedObjects(game.unknown, saved));
    }
    for (const auto& [place, game] : progress.unknown.games)
        games.insert(std::min(place, games.size()), game);
    QJsonObject skills = progress.unknown.techniques;
    for (const auto& [technique, skill] : progress.skills)
        skills[QString::fromUtf8(keyOf(technique))] = toJson(skill);
    QJsonArray lessons = QJsonArray::fromStringList(progress.lessons);
    for (const auto& lesson : progress.unknown.lessons)
        lessons.append(lesson);
    QJsonObject knows = progress.unknown.knows;
    for (const auto& [technique, known] : progress.knows)
        knows[QString::fromUtf8(keyOf(technique))] = known;
    QJsonObject saved{{u"games"_s, games}, {u"techniques"_s, skills}, {u"lessons"_s, lessons}};
    if (!knows.isEmpty())
        saved["knows"_L1] = knows;
    if (progress.placed)
        saved["placed"_L1] = QString::fromUtf8(keyOf(*progress.placed));
    return StoredFile::textOf(format, joinedObjects(progress.unknown.keys, saved));
}

StoredFile::Reader ProgressStore::readerInto(Progress& progress)
{
    return [&progress](const QJsonObject& saved) { return readProgress(saved, progress); };
}

Wording ProgressStore::refresh()
{
    const QString folder = QFileInfo(file_.path()).absolutePath();
    QLockFile lock(file_.path() + ".lock"_L1);
    if (!unsaved_.empty())
        QDir().mkpath(folder);
    constexpr int patience = 200;
    const bool busy = !unsaved_.empty() && !lock.tryLock(patience) && lock.error() == QLockFile::LockFailedError;

    progress_ = {};

    Wording problem;
    if (const auto refusal = QFile::exists(file_.path()) ? file_.read(readerInto(progress_)) : std::nullopt)
        //: %1 is some sentences that give the cause and name the file.
        problem = [fate = file_.putAway(*refusal)] { return tr("Your progress could not be read. %1").arg(fate()); };
    for (const Change& change : unsaved_)
        change(progress_);
    if (unsaved_.empty() || (problem && QFile::exists(file_.path())))
        return problem;

    const Wording inUse = [] { return tr("Another window of Pas a Pas is using the file."); };
    Progress back;
    if (const Wording cause = busy ? inUse : file_.write(textOf(progress_), readerInto(back)))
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
