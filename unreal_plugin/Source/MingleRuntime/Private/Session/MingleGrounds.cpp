#include "Session/MingleGrounds.h"

#include "Library/MingleErrors.h"
#include "MingleGroundMesh.h"

int32 FMingleGrounds::Add(const FMingleGroundMesh& Ground)
{
	if (Ground.OccluderCorners.Num() % 3 != 0)
	{
		Mingle::Warn(nullptr,
			FString::Printf(
				TEXT("Add Ground was refused: Occluder Corners must hold three for each triangle, but holds %d."),
				Ground.OccluderCorners.Num()));
		return 0;
	}
	FMingleGroundDef Def(Ground);
	if (!Mingle::Succeeded(Def.Check(), nullptr, TEXT("Add Ground was refused")))
	{
		return 0;
	}
	FRecord& Record = Records.AddDefaulted_GetRef();
	Record.Handle = ++LastHandle;
	Record.Def = MoveTemp(Def);
	return Record.Handle;
}

bool FMingleGrounds::Remove(int32 Handle)
{
	const auto HasHandle = [Handle](const FRecord& Record) { return Record.Handle == Handle; };
	if (const FRecord* Found = Records.FindByPredicate(HasHandle); Found && Found->Id != 0)
	{
		Removed.Add(Found->Id);
	}
	return Records.RemoveAll(HasHandle) > 0;
}

void FMingleGrounds::Muster()
{
	for (const MingleGroundId Id : Removed)
	{
		mingle_remove_ground(Core, Id);
	}
	Removed.Reset();
	for (FRecord& Record : Records)
	{
		if (!Record.bSent)
		{
			Record.bSent = true;
			Mingle::Succeeded(Record.Def.AddTo(Core, Record.Id), nullptr, TEXT("Add Ground was refused"));
		}
	}
}

void FMingleGrounds::Rebind()
{
	Removed.Reset();
	for (FRecord& Record : Records)
	{
		Record.Id = 0;
		Record.bSent = false;
	}
	TArray<MingleGround> Saved;
	Mingle::ReadAll(Core, Saved, mingle_get_grounds);
	for (const MingleGround& Piece : Saved)
	{
		const auto IsSame = [&Piece](const FRecord& Record)
		{ return !Record.bSent && Record.Def.GetTag() == Piece.tag; };
		if (FRecord* Same = Records.FindByPredicate(IsSame))
		{
			Same->Id = Piece.id;
			Same->bSent = true;
		}
		else
		{
			Removed.Add(Piece.id);
		}
	}
	Muster();
}
