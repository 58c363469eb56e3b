// A game loop that owns its bodies and lets Mingle direct them. Three friends talk; a player walks
// up; Dara joins them and leaves again; the player walks away.
#include "engine.hpp"

#include <mingle.hpp>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

template <class Outcome>
Outcome Must(Outcome outcome) {
    if (outcome) return outcome;
    std::fprintf(stderr, "%s\n", outcome.Message().c_str());
    std::exit(EXIT_FAILURE);
}

void Do(const mingle::Outcome& outcome) {
    (void)Must(outcome);
}

struct Character {
    const char* name;
    engine::Body body;
    mingle::Agent agent;
};

class Game {
public:
    Game() : world_(*Must(mingle::World::Create())) {
        chat_ = *Must(world_.AddGroup(mingle_group_def_default()));
        Do(chat_.AddMember(AddCharacter("Ana", 2, 2)));
        Do(chat_.AddMember(AddCharacter("Ben", 2, -2)));
        Do(chat_.AddMember(AddCharacter("Chen", -1, 2.5)));
        AddCharacter("Dara", 7, 0);

        std::vector<MingleLine> lines;
        for (const char* audio : {"greeting.wav", "question.wav", "answer.wav"}) {
            lines.push_back(mingle_line_default());
            lines.back().audio = audio;
            lines.back().seconds = 3;
        }
        Do(chat_.SetDialogue(lines));

        MingleUserDef user = mingle_user_def_default();
        user.position = {player_body_.x, player_body_.y, 0};
        user.presence = MINGLE_PRESENCE_NORMAL_LIFE;
        player_ = *Must(world_.AddUser(user));
    }

    void PlayUntil(double end) {
        while (time_ < end)
            PlayFrame(clock_.NextFrame());
    }

    void InviteGuest() { Do(characters_.back().agent.JoinGroup(chat_)); }

    void SendGuestHome() {
        Do(characters_.back().agent.LeaveGroup());
        Do(characters_.back().agent.GoTo({6, 3, 0}));
    }

private:
    mingle::Agent& AddCharacter(const char* name, double x, double y) {
        MingleAgentDef def = mingle_agent_def_default();
        def.position = {x, y, 0};
        def.control = MINGLE_CONTROL_HOST;
        def.tag = characters_.size();
        characters_.push_back({name, {x, y}, *Must(world_.AddAgent(def))});
        return characters_.back().agent;
    }

    /// One exchange a frame: real poses go in, and wanted velocities and events come out.
    void PlayFrame(double dt) {
        reports_.clear();
        for (const Character& character : characters_) {
            MinglePoseReport report{};
            report.agent = character.agent.Id();
            report.position = {character.body.x, character.body.y, 0};
            report.facing = character.body.facing;
            reports_.push_back(report);
        }
        Do(world_.ReportPoses(reports_));
        Do(player_.Move({player_body_.x, player_body_.y, 0}, player_body_.facing));

        Do(world_.Step(dt));
        time_ += dt;

        Do(world_.GetAgents(states_));
        for (const MingleAgentState& state : states_) {
            engine::Body& body = characters_[state.tag].body;
            body.Drive(state.wanted_velocity.x, state.wanted_velocity.y, dt);
            body.facing = state.wanted_facing;
        }
        engine::DrivePlayer(player_body_, time_, dt);

        Do(world_.TakeEvents(events_));
        for (const MingleEvent& event : events_)
            std::printf("%5.1f s  %s\n", event.time, Describe(event).c_str());
    }

    std::string Describe(const MingleEvent& event) const {
        static const char* const user_states[] = {"Idle", "Gazing", "InGroup", "Leaving"};
        std::string who;
        for (const Character& character : characters_) {
            if (character.agent.Id() == event.agent) who = character.name;
        }
        const std::string line = std::to_string(event.line);
        switch (event.kind) {
        case MINGLE_EVENT_KIND_USER_STATE:
            return std::string("the player is ") + user_states[event.user_state];
        case MINGLE_EVENT_KIND_JOINED: return who + " joins";
        case MINGLE_EVENT_KIND_LEFT: return who + " leaves";
        case MINGLE_EVENT_KIND_PRELOAD: return std::string("load ") + event.file;
        case MINGLE_EVENT_KIND_LINE_STARTED: return who + " starts line " + line;
        case MINGLE_EVENT_KIND_LINE_FINISHED: return who + " finishes line " + line;
        case MINGLE_EVENT_KIND_DIALOGUE_FINISHED: return "the dialogue is over";
        case MINGLE_EVENT_KIND_ARRIVED: return who + " arrives";
        case MINGLE_EVENT_KIND_STUCK: return who + " is stuck";
        default: return "event " + std::to_string(event.kind);
        }
    }

    mingle::World world_;
    mingle::Group chat_;
    mingle::User player_;
    std::vector<Character> characters_;

    engine::Body player_body_{-9, 0};
    engine::FrameClock clock_;
    double time_ = 0;

    // Kept between frames, so that a steady frame allocates nothing.
    std::vector<MinglePoseReport> reports_;
    std::vector<MingleAgentState> states_;
    std::vector<MingleEvent> events_;
};

} // namespace

int main() {
    Game game;
    game.PlayUntil(8);
    game.InviteGuest();
    game.PlayUntil(18);
    game.SendGuestHome();
    game.PlayUntil(30);
}
