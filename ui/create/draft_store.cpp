#include "ui/create/draft_store.h"

#include "core/formats/annex_json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <map>
#include <set>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

/// Version 1 has its annex in each step.
void shareAnnexes(QJsonObject& saved)
{
    QStringList annexes;
    QJsonArray steps;
    for (const auto& item : saved.value("steps"_L1).toArray()) {
        QJsonObject step = item.toObject();
        if (const QString annex = step.take("annex"_L1).toString(); !annex.isEmpty()) {
            if (!annexes.contains(annex))
                annexes << annex;
            step["annex"_L1] = annexes.indexOf(annex);
        }
        steps.append(step);
    }
    saved["steps"_L1] = steps;
    saved["annexes"_L1] = QJsonArray::fromStringList(annexes);
}

/// Version 2 has each as the text of an f-puzzles object, whose drawings depend on the size of the board.
void redrawAnnexes(QJsonObject& saved)
{
    const QJsonArray sources = saved.value("annexes"_L1).toArray();
    std::map<std::pair<int, int>, int> places;
    QJsonArray annexes;
    QJsonArray steps;
    for (const auto& item : saved.value("steps"_L1).toArray()) {
        QJsonObject step = item.toObject();
        if (const int source = step.value("annex"_L1).toInt(-1); source >= 0) {
            const int size = Draft::fromLine(step.value("puzzle"_L1).toString().toStdString()).plan().size;
            const auto [place, first] = places.try_emplace({source, size}, annexes.size());
            if (first)
                annexes.append(migratedAnnex(sources.at(source).toString(), size));
            step["annex"_L1] = place->second;
        }
        steps.append(step);
    }
    saved["steps"_L1] = steps;
    saved["annexes"_L1] = annexes;
}

void migrateDraft(QJsonObject& saved, int from)
{
    from == 1 ? shareAnnexes(saved) : redrawAnnexes(saved);
}

constexpr StoredFile::Format draftFormat{"pasapas-draft"_L1, 3, migrateDraft};

QJsonArray savedCandidates(const std::vector<Candidate>& candidates, const Rules& rules)
{
    QJsonArray saved;
    for (const auto [cell, digit] : candidates)
        saved.append(QJsonArray{QString::fromStdString(rules.nameOf(cell)), digit.value()});
    return saved;
}

std::vector<Candidate> candidatesSaved(const QJsonValue& saved, const Rules& rules)
{
    std::vector<Candidate> candidates;
    for (const auto& item : saved.toArray()) {
        const auto cell = rules.cellNamed(item.toArray().at(0).toString().toStdString());
        if (const int digit = item.toArray().at(1).toInt(); cell && digit >= 1 && digit <= rules.digits().size())
            candidates.push_back({*cell, Digit(digit)});
    }
    return candidates;
}

} // namespace

DraftStore::DraftStore(QString path) : file_(draftFormat, std::move(path)) {}

QJsonObject DraftStore::toJson(const Step& step)
{
    const Sheet& sheet = step.draft.sheet();
    QJsonObject saved{{u"puzzle"_s, QString::fromStdString(step.draft.line())}};
    for (const auto& [key, candidates] :
         {std::pair("excluded"_L1, &sheet.puzzle.excluded), std::pair("entries"_L1, &sheet.entries),
          std::pair("notes"_L1, &sheet.notes), std::pair("struck"_L1, &sheet.struck)})
        if (!candidates->empty())
            saved[key] = savedCandidates(*candidates, *sheet.puzzle.rules);
    for (const auto& [key, text] : {std::pair("title"_L1, sheet.title), std::pair("author"_L1, sheet.author)})
        if (!text.isEmpty())
            saved[key] = text;
    if (step.draft.lacksRules())
        saved["lacksRules"_L1] = true;
    if (step.pinned)
        saved["pinned"_L1] = true;
    return saved;
}

std::optional<DraftStore::Step> DraftStore::stepOf(const QJsonObject& saved, const QJsonObject& annex)
{
    const Draft bare = Draft::fromLine(saved["puzzle"_L1].toString().toStdString());
    const Rules& rules = *bare.puzzle().rules;
    Sheet sheet = bare.sheet();
    Plan plan = bare.plan();
    if (!restoreAnnex(annex, plan) || plan.annex.free)
        return std::nullopt;
    if (!annex.isEmpty() && !plan.flaw())
        sheet.puzzle = Puzzle{Rules::of(plan), sheet.puzzle.givens}.withoutStaleSolution();
    sheet.puzzle.excluded = candidatesSaved(saved["excluded"_L1], rules);
    sheet.entries = candidatesSaved(saved["entries"_L1], rules);
    sheet.notes = candidatesSaved(saved["notes"_L1], rules);
    sheet.struck = candidatesSaved(saved["struck"_L1], rules);
    sheet.title = saved["title"_L1].toString();
    sheet.author = saved["author"_L1].toString();
    Draft draft(std::move(sheet));
    if (plan.flaw())
        draft.setPlan(plan);
    draft.setLacksRules(saved["lacksRules"_L1].toBool());
    return Step{draft, saved["pinned"_L1].toBool()};
}

Wording DraftStore::readHistory(const QJsonObject& saved, std::optional<History>& history)
{
    History read{{}, saved["cursor"_L1].toInt(-1)};
    const QJsonArray annexes = saved["annexes"_L1].toArray();
    for (const auto& item : saved["steps"_L1].toArray()) {
        const QJsonObject step = item.toObject();
        if (!step["puzzle"_L1].isString())
            return StoredFile::invalid("steps"_L1);
        auto whole = stepOf(step, annexes.at(step["annex"_L1].toInt(-1)).toObject());
        if (!whole)
            return StoredFile::invalid("annexes"_L1);
        read.steps.push_back(std::move(*whole));
    }
    if (read.cursor < 0 || read.cursor >= std::ssize(read.steps))
        return StoredFile::invalid("cursor"_L1);
    history = std::move(read);
    return {};
}

Wording DraftStore::read(std::optional<History>& history)
{
    const auto found = file_.bytes();
    if (!QFile::exists(file_.path()) || (found && found == seen_))
        return {};
    if (const auto refusal = file_.read([&history](const QJsonObject& saved) { return readHistory(saved, history); }))
        return file_.putAway(*refusal);
    seen_ = found;
    return {};
}

Wording DraftStore::open(const QString& line)
{
    std::optional<History> history;
    const Wording fate = read(history);
    steps_ = history ? history->steps : std::vector{Step{Draft::fromLine(line.toStdString())}};
    cursor_ = history ? history->cursor : 0;
    //: %1 is some sentences that give the cause and name the file.
    return fate ? [fate] { return tr("The draft could not be read. %1").arg(fate()); } : Wording();
}

QByteArray DraftStore::bytes() const
{
    constexpr int reach = 50;
    // In bytes. The steps nearest to the draft have it first, and the draft itself is far smaller.
    qsizetype room = qsizetype{8} << 20;
    int pins = reach;
    std::map<int, QJsonObject> kept;
    std::vector<const Annex*> annexes;
    QJsonArray savedAnnexes;
    const auto keep = [&](int index) {
        const Step& step = steps_[index];
        if (std::abs(index - cursor_) > reach && (!step.pinned || --pins < 0))
            return;
        const Annex& annex = step.draft.plan().annex;
        const auto place =
            std::ranges::find_if(annexes, [&annex](const Annex* other) { return *other == annex; }) - annexes.begin();
        const bool added = annex != Annex() && place == std::ssize(annexes);
        const QJsonObject fresh = added ? savedAnnex(step.draft.plan()) : QJsonObject();
        QJsonObject saved = toJson(step);
        const auto size =
            saved["puzzle"_L1].toString().size() + QJsonDocument(fresh).toJson(QJsonDocument::Compact).size();
        if (size > room && index != cursor_)
            return;
        room -= size;
        if (added) {
            annexes.push_back(&annex);
            savedAnnexes.append(fresh);
        }
        if (annex != Annex())
            saved["annex"_L1] = static_cast<int>(place);
        kept[index] = saved;
    };
    for (int distance = 0; distance < std::ssize(steps_); ++distance)
        for (const int index : std::set{cursor_ - distance, cursor_ + distance})
            if (index >= 0 && index < std::ssize(steps_))
                keep(index);

    QJsonArray steps;
    for (const auto& [index, saved] : kept)
        steps.append(saved);
    const auto cursor = static_cast<int>(std::distance(kept.begin(), kept.find(cursor_)));
    return StoredFile::textOf(draftFormat, {{u"steps"_s, steps}, {u"annexes"_s, savedAnnexes}, {u"cursor"_s, cursor}});
}

Wording DraftStore::save()
{
    const QString folder = QFileInfo(file_.path()).absolutePath();
    std::optional<History> theirs;
    Wording cause = read(theirs);
    if (!QFile::exists(file_.path()))
        cause = {};
    // Another running copy has saved its draft since. It stays within reach of Undo.
    if (theirs) {
        steps_.insert(steps_.begin(), {theirs->steps[theirs->cursor].draft, true});
        ++cursor_;
    }
    const QByteArray written = bytes();
    if (!cause)
        cause = file_.write(written);
    unsaved_ = static_cast<bool>(cause);
    if (!cause) {
        seen_ = written;
        return {};
    }
    return [cause, in = QDir::toNativeSeparators(folder)] {
        //: %1 is a folder, and %2 a sentence that gives the cause.
        return tr("The draft could not be saved in %1. %2 You can go on, and the next change will try again.")
            .arg(in, cause());
    };
}

void DraftStore::edit(const Draft& draft)
{
    steps_.resize(cursor_ + 1);
    steps_.push_back({draft});
    moveTo(cursor_ + 1);
}

void DraftStore::moveTo(int cursor)
{
    cursor_ = std::clamp(cursor, 0, static_cast<int>(steps_.size()) - 1);
    unsaved_ = true;
}

} // namespace pasapas
