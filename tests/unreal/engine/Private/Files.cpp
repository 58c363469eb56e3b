#include "GameFramework/Actor.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "StandIn.h"
#include "UObject/ObjectSaveContext.h"

bool FPaths::FileExists(const FString& InPath)
{
	return StandIn::Process().Files.contains(InPath);
}

bool FFileHelper::LoadFileToArray(TArray<uint8>& Result, const TCHAR* Filename)
{
	if (!FPaths::FileExists(Filename))
	{
		StandIn::Process().Log.push_back("Failed to read file " + StandIn::Narrow(Filename));
		return false;
	}
	const std::string& Bytes = StandIn::Process().Files[Filename];
	Result.Reset();
	Result.Append(reinterpret_cast<const uint8*>(Bytes.data()), static_cast<int32>(Bytes.size()));
	++StandIn::Process().FilesRead;
	return true;
}

void UObject::PreSave(FObjectPreSaveContext) {}

void StandIn::Package(UWorld* World)
{
	const TGuardValue<bool> Cooking(Process().bCooking, true);
	for (const TWeakObjectPtr<AActor>& Actor : World->StandInLevel->Actors)
	{
		Actor->PreSave({true});
	}
	Process().Files.clear();
	Process().bPackaged = true;
}
