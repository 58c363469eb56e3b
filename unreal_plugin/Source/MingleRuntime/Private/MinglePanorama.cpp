#include "MinglePanorama.h"

#include "Components/SceneComponent.h"
#include "Components/StaticMeshComponent.h"
#include "Level/MingleShapes.h"
#include "Library/MingleErrors.h"
#include "Library/MingleUnits.h"
#include "Session/MingleSession.h"

namespace
{
MinglePanoramaDef DescribePanorama(const AMinglePanorama& Panorama)
{
	MinglePanoramaDef Def = mingle_panorama_def_default();
	Def.camera = Mingle::ToPosition(Panorama.GetActorLocation());
	Def.camera_height = Mingle::ToMetres(Panorama.CameraHeight);
	Def.heading = Mingle::ToFacing(Panorama.GetActorRotation().Yaw);
	Def.image_width = static_cast<uint32>(FMath::Max(Panorama.ImageWidth, 0));
	Def.image_height = static_cast<uint32>(FMath::Max(Panorama.ImageHeight, 0));
	Def.zones = static_cast<uint32>(FMath::Max(Panorama.Zones, 0));
	return Def;
}

FMingleSprite FromSprite(const MingleSprite& Sprite, AActor* Actor)
{
	FMingleSprite Result;
	Result.Actor = Actor;
	Result.X = Sprite.x;
	Result.Y = Sprite.y;
	Result.Width = Sprite.width;
	Result.Height = Sprite.height;
	Result.Scale = Sprite.scale / Mingle::ToCentimetres(1.0f);
	Result.Distance = Mingle::ToCentimetres(Sprite.distance);
	Result.Direction = static_cast<int32>(Sprite.direction);
	Result.Zone = static_cast<int32>(Sprite.zone);
	return Result;
}
}

AMinglePanorama::AMinglePanorama()
{
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Origin"));
	Handle = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Handle"));
	Mingle::MakeShape(*Handle, EMingleShape::Cylinder, FVector(0.3, 0.3, 0.1));
	Handle->SetupAttachment(GetRootComponent());
	Handle->SetHiddenInGame(true);
}

bool AMinglePanorama::ProjectAgent(AActor* VH, FMingleSprite& Sprite)
{
	Sprite = FMingleSprite();
	const FMingleSession* Session = FMingleSession::ForCall(*this, this, TEXT("Project Agent"));
	const MingleAgentId Id = FMingleAgents::IdOf(VH);
	const MinglePanoramaDef Def = DescribePanorama(*this);
	MingleSprite Projected = {};
	if (!Session || Id == 0 ||
		!Mingle::Succeeded(mingle_project_agent(Session->Core, &Def, Id, &Projected, sizeof(Projected)), this,
			TEXT("Project Agent was refused")))
	{
		return false;
	}
	Sprite = FromSprite(Projected, VH);
	return true;
}

TArray<FMingleSprite> AMinglePanorama::GetView(double Scroll, float Width)
{
	TArray<FMingleSprite> Sprites;
	const FMingleSession* Session = FMingleSession::ForCall(*this, this, TEXT("Get View"));
	if (!Session)
	{
		return Sprites;
	}
	const MinglePanoramaDef Def = DescribePanorama(*this);
	const auto View = [&](MingleSprite* Buffer, size_t Capacity, size_t* Count)
	{ return mingle_view_panorama(Session->Core, &Def, Scroll, Width, Buffer, sizeof(MingleSprite), Capacity, Count); };
	TArray<MingleSprite> Seen;
	Mingle::Succeeded(Mingle::ReadList(Seen, View), this, TEXT("Get View was refused"));
	for (const MingleSprite& Each : Seen)
	{
		// The library keeps an agent until the end of the frame in which its actor goes.
		if (AActor* Actor = Session->Agents.FindActor(Each.agent))
		{
			Sprites.Add(FromSprite(Each, Actor));
		}
	}
	return Sprites;
}
