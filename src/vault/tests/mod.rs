mod deleting;
mod device;
mod full;
mod killed;
mod tabs;
mod undoing;
mod waiting;
