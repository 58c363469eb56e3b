// Latent nodes and Behavior Tree tasks, which finish when their orders do.
#include "Tavern.h"

#include "AIController.h"
#include "BehaviorTree/BehaviorTreeComponent.h"
#include "BehaviorTree/BlackboardComponent.h"
#include "MingleBehaviorTasks.h"
#include "MingleOrderAction.h"

namespace
{
/** Does what a latent node does, and notes each pin that fires under a name. */
void Await(UMingleOrderAction* Action, std::string& Pins, const std::string& Name)
{
	Action->OnDone.StandIn.push_back([&Pins, Name] { Note(Pins, Name + ":done"); });
	Action->OnFailed.StandIn.push_back([&Pins, Name] { Note(Pins, Name + ":failed"); });
	Action->OnReplaced.StandIn.push_back([&Pins, Name] { Note(Pins, Name + ":replaced"); });
	Action->Activate();
}

struct FTree : UBehaviorTreeComponent
{
	explicit FTree(const APawn* Pawn)
	{
		StandInOwner = Cast<AAIController>(Pawn->GetController());
		StandInBlackboard = &Board;
	}

	EBTNodeResult::Type PlayToEnd(FGame& Game)
	{
		Game.PlayUntil(20.0, [this] { return StandInTick(Frame), StandInResult != EBTNodeResult::InProgress; });
		return StandInResult;
	}

	UBlackboardComponent Board;
};
}

RUN(LatentNodesFinishWhenTheirOrdersDo)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	AVirtualHuman* Dan = Game.Human("Dan", 800.0, 0.0);
	std::string Pins;
	const auto PlayToPin = [&]
	{
		const size_t Before = Pins.size();
		EXPECT(Game.PlayUntil(25.0, [&] { return Pins.size() > Before; }));
	};
	UMingleOrderAction* Join = UMingleOrderAction::JoinGroupAndWait(Dan, Group);
	Await(Join, Pins, "join");
	PlayToPin();
	EXPECT(Dan->SocialGroups->GetGroup() == Group && Join->bStandInReleased);
	Await(UMingleOrderAction::LeaveGroupAndWait(Dan), Pins, "leave");
	PlayToPin();
	EXPECT(!Dan->SocialGroups->GetGroup());

	// The second must not be taken for done because the agent has arrived from the first.
	for (const double X : {600.0, 1200.0})
	{
		Await(UMingleOrderAction::MoveToAndWait(Dan, Game.At(X, 0.0)), Pins, "move");
		PlayToPin();
		EXPECT_NEAR(Apart(Dan, Game.At(X, 0.0)), 0.0, 15.0);
	}
	Await(UMingleOrderAction::MoveGroupAndWait(Group, Game.At(0.0, 800.0)), Pins, "group");
	PlayToPin();
	EXPECT_NEAR(Apart(Group, Game.At(0.0, 800.0)), 0.0, 5.0);
	Game.Play(1.0);
	EXPECT_TEXT(Pins, "join:done leave:done move:done move:done group:done");
}

RUN(LatentNodesSayWhenTheirOrdersFailOrAreReplaced)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0);
	std::string Pins;
	const auto Send = [&](const char* Name, const FVector& Location, const std::function<void()>& Then = nullptr)
	{
		Await(UMingleOrderAction::MoveToAndWait(Ann, Location), Pins, Name);
		Game.Play(0.5);
		if (Then)
		{
			Then();
			Game.Play(0.5);
		}
	};
	const FVector Distant = Game.At(2500.0, 0.0);
	Send("bad", {NAN, 0.0, 0.0});
	EXPECT_LOGGED("Ann: Move To was refused");
	Send("sky", {0.0, 0.0, 5000.0}, [&] { Game.Play(5.0); });
	Send("stay", Distant, [&] { Ann->SocialGroups->Stay(); });
	Send("engine", Distant, [&] { Cast<AAIController>(Ann->GetController())->StandInMoveTo(Game.At(0.0, 500.0)); });
	Send("load", Distant, [&] { Game.Mingle()->LoadSnapshot(Game.Mingle()->SaveSnapshot()); });
	Send("gone", Distant, [&] { Ann->Destroy(); });
	Await(UMingleOrderAction::LeaveGroupAndWait(nullptr), Pins, "nobody");
	EXPECT_LOGGED("a node that waits for an order was given no VH");

	FGame Client(NM_Client);
	Await(UMingleOrderAction::LeaveGroupAndWait(Client.Human("Bob", 0.0, 0.0)), Pins, "client");
	EXPECT_LOGGED("Bob: Leave Group does nothing on a client");
	EXPECT_TEXT(Pins,
		"bad:failed sky:failed stay:replaced engine:replaced load:replaced gone:failed nobody:failed client:failed");
}

RUN(ATreeJoinsLeavesAndMovesWhileAnotherRunsTheSameTask)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	const AVirtualHuman* Dan = Game.Human("Dan", 800.0, 0.0);
	FTree Tree(Dan), Other(Game.Human("Eve", -9000.0, 0.0));
	for (FTree* Each : {&Tree, &Other})
	{
		Each->Board.StandInActor = Group;
		Each->StandInStart(UMingleJoinGroupTask::StaticClass());
	}
	EXPECT(Tree.PlayToEnd(Game) == EBTNodeResult::Succeeded && Dan->SocialGroups->GetGroup() == Group);
	Other.StandInTick(Frame);
	EXPECT(Other.StandInResult == EBTNodeResult::InProgress);

	Tree.StandInStart(UMingleLeaveGroupTask::StaticClass());
	EXPECT(Tree.PlayToEnd(Game) == EBTNodeResult::Succeeded && !Dan->SocialGroups->GetGroup());
	Tree.Board = {nullptr, Game.At(900.0, 0.0)};
	Tree.StandInStart(UMingleMoveToTask::StaticClass());
	EXPECT(Tree.PlayToEnd(Game) == EBTNodeResult::Succeeded);
	EXPECT_NEAR(Apart(Dan, Game.At(900.0, 0.0)), 0.0, 15.0);
}

RUN(ATaskThatIsAbortedOrFailsStopsItsAgent)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	Game.Level.Blocks = {{{580.0, -2000.0, 0.0}, {620.0, 4000.0, 0.0}}};
	const AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0);
	FTree Tree(Ann);
	for (UClass* Task : {UMingleMoveToTask::StaticClass(), UMingleJoinGroupTask::StaticClass()})
	{
		Tree.StandInStart(Task);
		EXPECT(Tree.StandInResult == EBTNodeResult::Failed);
	}

	Tree.Board.StandInLocation = Game.At(0.0, 2000.0);
	Tree.StandInStart(UMingleMoveToTask::StaticClass());
	Game.Play(1.0);
	Tree.StandInAbort();
	Game.Play(3.0);
	EXPECT(Tree.StandInResult == EBTNodeResult::Aborted && Ann->SocialGroups->Status == EMingleAgentStatus::Idle);

	Tree.Board.StandInLocation = Game.At(1000.0, 0.0);
	Tree.StandInStart(UMingleMoveToTask::StaticClass());
	EXPECT(Tree.PlayToEnd(Game) == EBTNodeResult::Failed);
	Game.Level.Blocks.clear();
	Game.Play(8.0);
	EXPECT(Ann->GetActorLocation().X < 600.0);
}

RUN(ANodeAndATaskWaitForAnyGoal)
{
	FGame Game;
	AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0);
	AMinglePlace* Well = Game.Place<AMinglePlace>("Well", 200.0, 0.0);
	Well->Seconds = 1.0f;
	FTree Tree(Ann);
	const auto SetUp = [](UBTTaskNode* Task) { Cast<UMingleSetGoalTask>(Task)->Goal.Kind = EMingleGoalKind::UsePlace; };
	Tree.StandInStart(UMingleSetGoalTask::StaticClass(), SetUp);
	EXPECT(Tree.StandInResult == EBTNodeResult::Failed);
	Tree.Board.StandInActor = Well;
	Tree.StandInStart(UMingleSetGoalTask::StaticClass(), SetUp);
	EXPECT(Tree.PlayToEnd(Game) == EBTNodeResult::Succeeded && Apart(Ann, Game.At(200.0, 0.0)) < 15.0);

	std::string Pins;
	Await(UMingleOrderAction::UsePlaceAndWait(Ann, Well), Pins, "use");
	Game.Play(3.0);
	Await(UMingleOrderAction::UsePlaceAndWait(Ann, Well), Pins, "gone");
	Game.Play(0.1);
	Well->Destroy();
	Game.Play(0.1);
	Await(UMingleOrderAction::SetGoalAndWait(Ann, GoalOf(EMingleGoalKind::Exit)), Pins, "exit");
	Game.Play(4.0);
	EXPECT_TEXT(Pins, "use:done gone:failed exit:done");
}
