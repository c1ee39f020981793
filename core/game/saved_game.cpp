#include "core/game/saved_game.h"

#include "core/formats/fpuzzles/annex.h"
#include "core/game/safe_file.h"
#include "core/game/saved_moves.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <limits>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

constexpr auto formatName = "pasapas-game"_L1;

constexpr std::array gameKeys{"format"_L1,   "version"_L1,  "puzzle"_L1,  "excluded"_L1,     "title"_L1,
                              "author"_L1,   "daily"_L1,    "rating"_L1,  "milliseconds"_L1, "hints"_L1,
                              "mistakes"_L1, "hinted"_L1,   "counted"_L1, "uncounted"_L1,    "moves"_L1,
                              "cursor"_L1,   "bookmark"_L1, "shown"_L1,   "last-played"_L1,  "last-hint"_L1,
                              "aids"_L1,     "stuck"_L1,    "annex"_L1};

void writeRecord(const Game::Record& record, QJsonObject& saved)
{
    saved["milliseconds"_L1] = static_cast<qint64>(record.played.count());
    saved["hints"_L1] = record.hints;
    saved["mistakes"_L1] = record.mistakes;
    saved["counted"_L1] = record.counted;
    if (record.rating)
        saved["rating"_L1] = *record.rating / 10.0;
    const QString grade = record.grade ? QString::fromUtf8(keyOf(*record.grade)) : QString();
    for (const auto& [key, text] :
         {std::pair("grade"_L1, grade), std::pair("title"_L1, record.title), std::pair("author"_L1, record.author),
          std::pair("last-hint"_L1, record.lastHint), std::pair("daily"_L1, record.daily.toString(Qt::ISODate)),
          std::pair("uncounted"_L1, record.uncounted.toString(Qt::ISODate))})
        if (!text.isEmpty())
            saved[key] = text;
    for (const auto& [key, list] :
         {std::pair("aids"_L1, QJsonArray::fromStringList(record.aids)), std::pair("stuck"_L1, record.stuck)})
        if (!list.isEmpty())
            saved[key] = list;
    QJsonArray hinted = QJsonArray::fromStringList(record.unknownHinted);
    for (const Technique technique : record.hinted)
        hinted.append(QString::fromUtf8(keyOf(technique)));
    saved["hinted"_L1] = hinted;
}

Game::Record readRecord(const QJsonObject& saved)
{
    // Clamped so that adding to them later cannot overflow.
    const auto count = [&saved](QLatin1String key) {
        return static_cast<int>(std::clamp<qint64>(saved[key].toInteger(), 0, 2'000'000'000));
    };
    Game::Record record{.grade = gradeWithKey(saved["grade"_L1].toString().toStdString()),
                        .played = std::chrono::milliseconds(count("milliseconds"_L1)),
                        .hints = count("hints"_L1),
                        .title = saved["title"_L1].toString(),
                        .author = saved["author"_L1].toString(),
                        .mistakes = count("mistakes"_L1),
                        .daily = QDate::fromString(saved["daily"_L1].toString(), Qt::ISODate),
                        .counted = saved["counted"_L1].toBool(),
                        .uncounted = QDate::fromString(saved["uncounted"_L1].toString(), Qt::ISODate),
                        .lastHint = saved["last-hint"_L1].toString(),
                        .aids = saved["aids"_L1].toVariant().toStringList(),
                        .stuck = saved["stuck"_L1].toArray(),
                        .unknown = saved};
    for (const QLatin1String key : gameKeys)
        record.unknown.remove(key);
    if (record.grade)
        record.unknown.remove("grade"_L1);
    if (const double rating = saved["rating"_L1].toDouble(); rating >= 1 && rating < 100)
        record.rating = qRound(rating * 10);
    for (const auto& key : saved["hinted"_L1].toArray())
        if (const auto technique = deductionWithKey(key.toString().toStdString()))
            record.hinted.insert(*technique);
        else if (key.isString())
            record.unknownHinted << key.toString();
    return record;
}

} // namespace

qsizetype SavedGame::Encoder::follow(const Game& game)
{
    const int count = static_cast<int>(game.moves().size());
    int same = std::min(count, static_cast<int>(moves_.size()));
    while (same > 0 && moves_[same - 1].serial != game.serialOf(same - 1))
        --same;
    moves_.resize(same);
    const qsizetype kept = moves_.empty() ? 0 : moves_.back().end;
    start_.truncate(kept);
    if (kept == 0)
        start_ = u"{\"format\":\"%1\",\"version\":%2,\"moves\":["_s.arg(formatName).arg(version).toUtf8();
    for (int index = same; index < count; ++index) {
        if (index > 0)
            start_ += ',';
        start_ += QJsonDocument(toJson(game.moves()[index], game.rules())).toJson(QJsonDocument::Compact);
        moves_.push_back({game.serialOf(index), start_.size()});
    }
    return kept;
}

QByteArray SavedGame::Encoder::end(const Game& game, const QDateTime& played)
{
    QJsonObject saved = game.record().unknown;
    saved["puzzle"_L1] = QString::fromStdString(game.puzzle().line());
    if (const std::string& annex = game.rules().plan().annex.source; !annex.empty())
        saved["annex"_L1] = QString::fromStdString(annex);
    saved["cursor"_L1] = game.cursor();
    writeRecord(game.record(), saved);
    if (game.bookmark())
        saved["bookmark"_L1] = *game.bookmark();
    QJsonArray excluded;
    for (const auto [cell, digit] : game.puzzle().excluded)
        excluded.append(QJsonArray{QString::fromStdString(game.rules().nameOf(cell)), digit.value()});
    if (!excluded.isEmpty())
        saved["excluded"_L1] = excluded;
    QJsonArray lessons;
    for (const auto& [removed, cursor] : game.lessons())
        lessons.append(
            QJsonArray{QString::fromStdString(game.rules().nameOf(removed.cell)), removed.digit.value(), cursor});
    saved["shown"_L1] = lessons;
    QByteArray text = "]," + QJsonDocument(saved).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    // Last, where choosing among many games finds it at once.
    if (played.isValid())
        text += R"(,"last-played":")" + played.toUTC().toString(Qt::ISODateWithMs).toLatin1() + '"';
    return text + "}\n";
}

QByteArray SavedGame::write(const Game& game)
{
    Encoder encoder;
    encoder.follow(game);
    return encoder.start() + Encoder::end(game, {});
}

QDateTime SavedGame::lastPlayed(const QByteArray& bytes)
{
    // Inside a string the closing quote would be escaped, so a title cannot pass for the key.
    constexpr QByteArrayView key = R"("last-played")";
    constexpr int longestValue = 64;
    const qsizetype at = bytes.indexOf(key);
    if (at < 0)
        return {};
    const QByteArray value = bytes.mid(at + key.size(), longestValue).split('"').value(1);
    return QDateTime::fromString(QString::fromLatin1(value), Qt::ISODateWithMs);
}

std::variant<Game, SavedGame::Refusal> SavedGame::readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Refusal{[] { return tr("It may not be read."); }, false};
    const auto contents = [&file] { return file.read(std::min(file.size(), sizeLimit + 1)); };
    const QByteArray bytes = contents();
    auto game = read(bytes);
    if (const auto* refusal = std::get_if<Refusal>(&game); refusal == nullptr || !refusal->damaged)
        return game;
    if (auto mended = read(withJournal(path, bytes)); std::holds_alternative<Game>(mended))
        return mended;
    // It may have been caught in the middle of a save, which has since finished.
    const QByteArray again = file.seek(0) ? contents() : bytes;
    if (again != bytes)
        game = read(again);
    return game;
}

std::variant<Game, SavedGame::Refusal> SavedGame::read(const QByteArray& bytes)
{
    if (bytes.size() > sizeLimit)
        return Refusal{[] { return tr("It is larger than %1 MiB.").arg(sizeLimit >> 20); }};
    QJsonParseError error{};
    const QJsonObject saved = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        return Refusal{[error] { return tr("It is cut short or garbled at byte %L1.").arg(error.offset); }};
    const int savedVersion = saved["version"_L1].toInt();
    if (saved["format"_L1] != formatName || savedVersion < 1)
        return Refusal{[] { return tr("It is not a Pas a Pas game."); }};
    if (savedVersion > version)
        return Refusal{[] { return tr("It was saved by a newer version of Pas a Pas."); }, false};

    const auto invalid = [](QLatin1String key) {
        return Refusal{[key] { return tr("Its “%1” is not valid.").arg(key); }};
    };
    auto read = Puzzle::fromLine(saved["puzzle"_L1].toString().toStdString());
    if (!read)
        return invalid("puzzle"_L1);
    if (!saved["moves"_L1].isArray())
        return invalid("moves"_L1);
    Puzzle puzzle = withAnnex(std::move(*read), saved["annex"_L1].toString());
    for (const auto& item : saved["excluded"_L1].toArray()) {
        const auto cell = puzzle.rules->cellNamed(item.toArray().at(0).toString().toStdString());
        const int digit = item.toArray().at(1).toInt();
        if (!cell || digit < 1 || digit > puzzle.rules->digits().size())
            return invalid("excluded"_L1);
        puzzle.excluded.push_back({*cell, Digit(digit)});
    }
    Game game(puzzle);
    game.record() = readRecord(saved);
    MoveReader reader(game);
    for (const auto& move : saved["moves"_L1].toArray())
        if (!reader.replay(move.toObject()))
            return Refusal{[number = game.cursor() + 1] { return tr("Its move %L1 is not valid.").arg(number); }};

    if (!reader.recall(saved["shown"_L1].toArray()))
        return invalid("shown"_L1);
    if (const int bookmark = saved["bookmark"_L1].toInt(-1); bookmark >= 0 && bookmark <= game.cursor())
        game.setBookmark(bookmark);
    const int cursor = saved["cursor"_L1].toInt(-1);
    if (cursor < 0 || cursor > game.cursor())
        return invalid("cursor"_L1);
    while (game.cursor() > cursor)
        game.undo();
    return game;
}

} // namespace pasapas
