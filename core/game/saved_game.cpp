#include "core/game/saved_game.h"

#include "core/formats/annex_json.h"
#include "core/game/saved_moves.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

constexpr std::array gameKeys{"puzzle"_L1,   "excluded"_L1,     "title"_L1,       "author"_L1,    "daily"_L1,
                              "rating"_L1,   "milliseconds"_L1, "guided"_L1,      "hints"_L1,     "mistakes"_L1,
                              "hinted"_L1,   "counted"_L1,      "uncounted"_L1,   "moves"_L1,     "cursor"_L1,
                              "bookmark"_L1, "shown"_L1,        "last-played"_L1, "last-hint"_L1, "aids"_L1,
                              "stuck"_L1,    "annex"_L1,        "undone"_L1};

void writeRecord(const Game::Record& record, QJsonObject& saved)
{
    saved["milliseconds"_L1] = static_cast<qint64>(record.played.count());
    saved["hints"_L1] = record.hints;
    saved["mistakes"_L1] = record.mistakes;
    saved["counted"_L1] = record.counted;
    if (record.guided)
        saved["guided"_L1] = true;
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
                        .guided = saved["guided"_L1].toBool(),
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

/// All that follows the moves.
QByteArray endOfGame(const Game& game, const QDateTime& played)
{
    QJsonObject saved = game.record().unknown;
    saved["puzzle"_L1] = QString::fromStdString(game.puzzle().line());
    if (const QJsonObject annex = savedAnnex(game.puzzle().rules->plan()); !annex.isEmpty())
        saved["annex"_L1] = annex;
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
    QJsonArray slips;
    for (const auto& [written, cursor] : game.undoneSlips())
        slips.append(
            QJsonArray{QString::fromStdString(game.rules().nameOf(written.cell)), written.digit.value(), cursor});
    if (!slips.isEmpty())
        saved["undone"_L1] = slips;
    QByteArray text = "]," + QJsonDocument(saved).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    // Last, where choosing among many games finds it at once.
    if (played.isValid())
        text += R"(,"last-played":")" + played.toUTC().toString(Qt::ISODateWithMs).toLatin1() + '"';
    return text + "}\n";
}

/// Version 2 has the text of an f-puzzles object for an annex, and takes fog for a rule that is not read.
void migrateGame(QJsonObject& saved, int from)
{
    const auto puzzle = Puzzle::fromLine(saved.value("puzzle"_L1).toString().toStdString());
    if (from != 2 || !puzzle || !saved.value("annex"_L1).isString())
        return;
    Plan plan = puzzle->rules->plan();
    const QJsonObject annex = migratedAnnex(saved.value("annex"_L1).toString(), plan.size);
    std::erase_if(plan.unread, [&annex](const std::string& name) {
        return annex.contains("fog"_L1) && (name == "foglight" || name == "fogofwar" || name == "triggereffect");
    });
    saved["annex"_L1] = annex;
    saved["puzzle"_L1] = QString::fromStdString(puzzle->givens.line() + plan.words());
}

} // namespace

const StoredFile::Format SavedGame::format{"pasapas-game"_L1, 3, migrateGame};

QByteArray SavedGame::Encoder::textOf(const Game& game, const QDateTime& played)
{
    const int count = static_cast<int>(game.moves().size());
    int same = std::min(count, static_cast<int>(moves_.size()));
    while (same > 0 && moves_[same - 1].serial != game.serialOf(same - 1))
        --same;
    moves_.resize(same);
    const qsizetype kept = moves_.empty() ? 0 : moves_.back().end;
    start_.truncate(kept);
    if (kept == 0)
        start_ = u"{\"format\":\"%1\",\"version\":%2,\"moves\":["_s.arg(format.name).arg(format.version).toUtf8();
    for (int index = same; index < count; ++index) {
        if (index > 0)
            start_ += ',';
        start_ += QJsonDocument(toJson(game.moves()[index], game.rules())).toJson(QJsonDocument::Compact);
        moves_.push_back({game.serialOf(index), start_.size()});
    }
    return start_ + endOfGame(game, played);
}

QByteArray SavedGame::write(const Game& game)
{
    return Encoder().textOf(game, {});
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

std::optional<QByteArray> SavedGame::completedText(const QString& path)
{
    // It holds the offset of the end, a line end, and the end.
    const auto journal = StoredFile(format, journalOf(path)).bytes();
    const QByteArray bytes = journal ? StoredFile(format, path).bytes().value_or(QByteArray()) : QByteArray();
    const qsizetype lineEnd = journal ? journal->indexOf('\n') : -1;
    const qint64 from = lineEnd > 0 ? journal->left(lineEnd).toLongLong() : 0;
    if (from <= 0 || from > bytes.size())
        return std::nullopt;
    const QByteArray text = bytes.left(from) + journal->mid(lineEnd + 1);
    const bool adds = lastPlayed(text) > lastPlayed(bytes) || std::holds_alternative<Refusal>(read(bytes));
    return adds && std::holds_alternative<Game>(read(text)) ? std::optional(text) : std::nullopt;
}

StoredFile::Reader SavedGame::readerInto(std::optional<Game>& game)
{
    return [&game](const QJsonObject& saved) { return readInto(saved, game); };
}

std::variant<Game, SavedGame::Refusal> SavedGame::readFile(const QString& path)
{
    if (const auto text = completedText(path))
        return read(*text);
    std::optional<Game> game;
    if (auto refusal = StoredFile(format, path).read(readerInto(game)))
        return std::move(*refusal);
    return std::move(*game);
}

std::variant<Game, SavedGame::Refusal> SavedGame::read(const QByteArray& bytes)
{
    std::optional<Game> game;
    if (auto refusal = StoredFile::parse(format, bytes, readerInto(game)))
        return std::move(*refusal);
    return std::move(*game);
}

Wording SavedGame::readInto(const QJsonObject& saved, std::optional<Game>& whole)
{
    const auto invalid = StoredFile::invalid;
    const auto read = Puzzle::fromLine(saved["puzzle"_L1].toString().toStdString());
    if (!read)
        return invalid("puzzle"_L1);
    if (!saved["moves"_L1].isArray())
        return invalid("moves"_L1);
    Plan plan = read->rules->plan();
    if (!restoreAnnex(saved["annex"_L1].toObject(), plan) || !plan.cells().contains(read->givens.filled()))
        return invalid("annex"_L1);
    Puzzle puzzle{plan == read->rules->plan() ? read->rules : Rules::of(plan), read->givens};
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
            return [number = game.cursor() + 1] { return tr("Its move %L1 is not valid.").arg(number); };

    if (!reader.recall(saved["shown"_L1].toArray()))
        return invalid("shown"_L1);
    if (!reader.recallSlips(saved["undone"_L1].toArray()))
        return invalid("undone"_L1);
    if (const int bookmark = saved["bookmark"_L1].toInt(-1); bookmark >= 0 && bookmark <= game.cursor())
        game.setBookmark(bookmark);
    const int cursor = saved["cursor"_L1].toInt(-1);
    if (cursor < 0 || cursor > game.cursor())
        return invalid("cursor"_L1);
    while (game.cursor() > cursor)
        game.undo();
    whole = std::move(game);
    return {};
}

} // namespace pasapas
