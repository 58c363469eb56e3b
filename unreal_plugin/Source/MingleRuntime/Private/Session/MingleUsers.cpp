#include "Session/MingleUsers.h"

#include "Engine/World.h"
#include "GameFramework/Character.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "Level/MingleBody.h"
#include "Level/MingleFloor.h"
#include "Library/MingleErrors.h"
#include "Library/MingleUnits.h"
#include "MingleSettings.h"

namespace
{
MingleUserDef DescribePlayer(const APlayerController& Player)
{
	const UMingleSettings& Settings = *GetDefault<UMingleSettings>();
	const APawn* Pawn = Player.GetPawn();
	const bool bCharacter = Cast<ACharacter>(Pawn) != nullptr;
	const bool bByPawn = Pawn &&
		(Settings.UserPose == EMingleUserPose::Pawn || (Settings.UserPose == EMingleUserPose::Automatic && bCharacter));

	FVector Eyes;
	FRotator View;
	if (bByPawn)
	{
		Pawn->GetActorEyesViewPoint(Eyes, View);
		View = Pawn->GetActorRotation();
	}
	else
	{
		Player.GetPlayerViewPoint(Eyes, View);
	}

	MingleUserDef Def = mingle_user_def_default();
	// A camera without a body is taken to stand on the floor, and to be of the usual height if it flies.
	FVector Feet = bCharacter ? Mingle::FeetOf(*Pawn) : Eyes;
	const bool bOnFloor = bCharacter || Mingle::DropToFloor(*Player.GetWorld(), Feet, 0.0, 250.0, Pawn);
	double Floor = Feet.Z;
	if (!bOnFloor)
	{
		Floor = Eyes.Z - Mingle::ToCentimetres(Def.eye_height);
	}
	Def.position = Mingle::ToPosition(FVector(Eyes.X, Eyes.Y, Floor));
	Def.facing = Mingle::ToFacing(View.Yaw);
	Def.eye_height = FMath::Clamp(Mingle::ToMetres(Eyes.Z - Floor), 0.0f, 4.0f);
	Def.radius = FMath::Clamp(Pawn ? Mingle::ToMetres(Mingle::CapsuleRadiusOf(*Pawn)) : 0.0f, Def.radius, 2.0f);
	Def.presence = static_cast<MinglePresence>(Settings.UserPresence);
	return Def;
}
}

void FMingleUsers::Muster()
{
	Records.RemoveAll(
		[this](const FRecord& Record)
		{
			if (!Record.Player.IsValid() && Record.Id != 0)
			{
				mingle_remove_user(Core, Record.Id);
			}
			return !Record.Player.IsValid();
		});
	if (!GetDefault<UMingleSettings>()->bPlayersAreUsers)
	{
		return;
	}
	for (auto It = World.GetPlayerControllerIterator(); It; ++It)
	{
		APlayerController* Player = It->Get();
		if (!Player ||
			Records.ContainsByPredicate([Player](const FRecord& Record) { return Record.Player.Get() == Player; }))
		{
			continue;
		}
		FRecord Newcomer;
		Newcomer.Player = Player;
		while (Records.ContainsByPredicate([&Newcomer](const FRecord& Record) { return Record.Seat == Newcomer.Seat; }))
		{
			++Newcomer.Seat;
		}
		Add(Newcomer);
		Records.Add(Newcomer);
	}
}

void FMingleUsers::ReportPoses()
{
	for (const FRecord& Record : Records)
	{
		if (Record.Player.IsValid() && Record.Id != 0)
		{
			// A player beyond the library's range is refused, and counts as still at the edge until they return.
			const MingleUserDef Pose = DescribePlayer(*Record.Player.Get());
			mingle_move_user(Core, Record.Id, Pose.position, Pose.facing);
			mingle_set_user_eye_height(Core, Record.Id, Pose.eye_height);
		}
	}
}

void FMingleUsers::Rebind()
{
	TArray<MingleUser> Saved;
	Mingle::ReadAll(Core, Saved, mingle_get_users);
	for (FRecord& Record : Records)
	{
		const MingleUser* Match =
			Saved.FindByPredicate([&Record](const MingleUser& User) { return User.tag == Record.Seat; });
		Record.Id = Match ? Match->id : 0;
		if (Record.Player.IsValid() && Match)
		{
			const MingleUserDef Pose = DescribePlayer(*Record.Player.Get());
			mingle_teleport_user(Core, Record.Id, Pose.position, Pose.facing);
			mingle_set_user_speaking(Core, Record.Id, false);
		}
		else if (Record.Player.IsValid())
		{
			Add(Record);
		}
	}
	for (const MingleUser& User : Saved)
	{
		if (!Find(User.id))
		{
			mingle_remove_user(Core, User.id);
		}
	}
}

MingleUserId FMingleUsers::IdOf(const AActor* Actor) const
{
	for (const FRecord& Record : Records)
	{
		const APlayerController* Player = Record.Player.Get();
		if (Actor && Player &&
			(Actor == Player || Actor == Player->GetPawn() || Actor == Player->GetPlayerState<APlayerState>()))
		{
			return Record.Id;
		}
	}
	return 0;
}

APlayerController* FMingleUsers::Find(MingleUserId Id) const
{
	const FRecord* Found = Records.FindByPredicate([Id](const FRecord& Record) { return Record.Id == Id; });
	return Found ? Found->Player.Get() : nullptr;
}

APawn* FMingleUsers::FindPawn(MingleUserId Id) const
{
	const APlayerController* Player = Find(Id);
	if (!Player)
	{
		return nullptr;
	}
	return Player->GetPawn();
}

TArray<MingleUserId> FMingleUsers::GetIds() const
{
	TArray<MingleUserId> Ids;
	for (const FRecord& Record : Records)
	{
		Ids.Add(Record.Id);
	}
	return Ids;
}

void FMingleUsers::Add(FRecord& Record)
{
	MingleUserDef Def = DescribePlayer(*Record.Player.Get());
	Def.tag = Record.Seat;
	Mingle::Succeeded(
		mingle_add_user(Core, &Def, &Record.Id), Record.Player.Get(), TEXT("agents will not notice this player"));
}
